import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/missing-namespace', {
  example: [
    'error bootstrap/missing-namespace manifests/demo.yaml:3:18 ConfigMap demo has no namespace, and bootstrap has no default.',
  ],
});
