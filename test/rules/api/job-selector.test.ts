import { testRule } from '../../support/rule-tester.ts';

await testRule('api/job-selector', {
  example: ['error api/job-selector manifest.yaml:7:3 spec.selector cannot be set without manualSelector: true.'],
});
