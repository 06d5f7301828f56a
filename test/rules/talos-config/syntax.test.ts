import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/syntax', {
  example: ['error talos-config/syntax patch.yaml:1:31 A comma is missing or misplaced inside [ ] or { }.'],
});
