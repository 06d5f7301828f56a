import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/duplicate-object', {
  example: [
    'error bootstrap/duplicate-object openshift/b.yaml:3:18 Namespace shop is also defined in manifests/a.yaml.',
  ],
});
