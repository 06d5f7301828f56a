import { testRule } from '../../support/rule-tester.ts';

await testRule('api/sleep-duration', {
  example: [
    'error api/sleep-duration manifest.yaml:8:44 spec.containers[0].lifecycle.preStop.sleep.seconds is 60, but must be from 0 to 30.',
  ],
});
