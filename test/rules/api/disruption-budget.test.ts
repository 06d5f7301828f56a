import { testRule } from '../../support/rule-tester.ts';

await testRule('api/disruption-budget', {
  example: [
    'error api/disruption-budget manifest.yaml:4:41 spec.maxUnavailable cannot be set together with minAvailable.',
  ],
});
