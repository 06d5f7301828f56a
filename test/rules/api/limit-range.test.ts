import { testRule } from '../../support/rule-tester.ts';

await testRule('api/limit-range', {
  example: [
    'error api/limit-range manifest.yaml:4:65 spec.limits[0].default.cpu is "2", but must not be above the max of "1".',
  ],
});
