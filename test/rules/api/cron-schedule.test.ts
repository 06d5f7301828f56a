import { testRule } from '../../support/rule-tester.ts';

await testRule('api/cron-schedule', {
  example: [
    'error api/cron-schedule manifest.yaml:5:13 spec.schedule is "0 2 * * 7", but must give the day of the week as *, numbers or rising ranges from 0 to 6, with any step above 0.',
  ],
});
