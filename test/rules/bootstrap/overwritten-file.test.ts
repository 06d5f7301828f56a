import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/overwritten-file', {
  example: [
    'error bootstrap/overwritten-file manifests/namespace.yaml:1:1 A file of the same name in openshift/ replaces this one, so what it holds is never created.',
  ],
});
