import { testRule } from '../../support/rule-tester.ts';

await testRule('api/pod-failure-policy', {
  example: [
    'error api/pod-failure-policy manifest.yaml:7:89 spec.podFailurePolicy.rules[0].onExitCodes.values[1] is 1, but each code must be above the one before it.',
  ],
});
