import { testRule } from '../../support/rule-tester.ts';

await testRule('api/container-env', {
  example: [
    'error api/container-env manifest.yaml:8:40 spec.containers[0].env[0].valueFrom cannot be set together with value.',
  ],
});
