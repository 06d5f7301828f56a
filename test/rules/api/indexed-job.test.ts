import { testRule } from '../../support/rule-tester.ts';

await testRule('api/indexed-job', {
  example: ['error api/indexed-job manifest.yaml:4:1 spec.completions is missing, but an Indexed Job needs it.'],
});
