import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/cel-rule', {
  example: ['error schema/cel-rule widget.yaml:4:7 spec breaks a rule for a Widget: self.min <= self.max.'],
});
