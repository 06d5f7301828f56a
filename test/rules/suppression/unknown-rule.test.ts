import { testRule } from '../../support/rule-tester.ts';

await testRule('suppression/unknown-rule', {
  example: [
    'warning suppression/unknown-rule manifest.yaml:4:1 There is no rule "schema/unknown". "preflint rules" lists them.',
  ],
});
