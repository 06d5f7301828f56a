import { testRule } from '../../support/rule-tester.ts';

await testRule('api/number-out-of-range', {
  example: ['error api/number-out-of-range manifest.yaml:9:13 spec.replicas is -1, but must not be negative.'],
});
