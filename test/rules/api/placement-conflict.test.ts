import { testRule } from '../../support/rule-tester.ts';

await testRule('api/placement-conflict', {
  example: [
    'error api/placement-conflict manifest.yaml:6:56 spec.topologySpreadConstraints[0].minDomains cannot be set with ScheduleAnyway.',
  ],
});
