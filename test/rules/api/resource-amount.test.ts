import { testRule } from '../../support/rule-tester.ts';

await testRule('api/resource-amount', {
  example: [
    'error api/resource-amount manifest.yaml:8:43 spec.containers[0].resources.limits["example.com/gpu"] is "0.5", but must be a whole number.',
  ],
});
