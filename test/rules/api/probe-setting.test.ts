import { testRule } from '../../support/rule-tester.ts';

await testRule('api/probe-setting', {
  example: [
    'error api/probe-setting manifest.yaml:8:62 spec.containers[0].livenessProbe.successThreshold is 2, but must be 1 in a livenessProbe.',
  ],
});
