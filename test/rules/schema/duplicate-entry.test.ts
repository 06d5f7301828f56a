import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/duplicate-entry', {
  example: ['error schema/duplicate-entry widget.yaml:4:13 spec[1] repeats spec[0].'],
});
