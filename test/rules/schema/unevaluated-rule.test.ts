import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/unevaluated-rule', {
  example: [
    "note schema/unevaluated-rule widget.yaml:4:7 spec was not checked against the rule self.getHours('Europe/Paris') < 18, because it depends on the server's table of time zones.",
  ],
});
