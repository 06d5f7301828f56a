import { testRule } from '../../support/rule-tester.ts';

await testRule('api/priority-class', {
  example: ['error api/priority-class manifest.yaml:4:8 value is 2000000000, but must be at most 1000000000.'],
});
