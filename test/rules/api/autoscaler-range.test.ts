import { testRule } from '../../support/rule-tester.ts';

await testRule('api/autoscaler-range', {
  example: ['error api/autoscaler-range manifest.yaml:6:16 spec.maxReplicas is 3, but must be at least 5.'],
});
