import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/syntax', {
  example: ['error talos-config/syntax patch.yaml:1:31 A bracket or brace is never closed.'],
});
