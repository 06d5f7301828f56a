import { testRule } from '../../support/rule-tester.ts';

await testRule('api/admission-expression', {
  example: [
    'error api/admission-expression manifest.yaml:9:47 webhooks[0].matchConditions[0].expression does not compile: it has a syntax error at character 16.',
  ],
});
