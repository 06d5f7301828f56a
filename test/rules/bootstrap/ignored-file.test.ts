import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/ignored-file', {
  example: [
    'error bootstrap/ignored-file manifests/demo/namespace.yaml:1:1 The installer does not look into subfolders, so it never reads this file.',
  ],
});
