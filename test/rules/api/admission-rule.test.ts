import { testRule } from '../../support/rule-tester.ts';

await testRule('api/admission-rule', {
  example: [
    'error api/admission-rule manifest.yaml:9:25 webhooks[0].rules[0].operations[0] is "*", but a wildcard must be the only entry.',
  ],
});
