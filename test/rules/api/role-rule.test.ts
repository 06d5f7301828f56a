import { testRule } from '../../support/rule-tester.ts';

await testRule('api/role-rule', {
  example: ['error api/role-rule manifest.yaml:4:9 rules[0].apiGroups is missing, but a rule for resources needs it.'],
});
