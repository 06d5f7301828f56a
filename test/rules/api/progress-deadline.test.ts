import { testRule } from '../../support/rule-tester.ts';

await testRule('api/progress-deadline', {
  example: [
    'error api/progress-deadline manifest.yaml:10:28 spec.progressDeadlineSeconds is 30, but must be at least 61.',
  ],
});
