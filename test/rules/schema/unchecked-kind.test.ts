import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/unchecked-kind', {
  example: ['note schema/unchecked-kind manifest.yaml:2:7 No schema is at hand for 1 object: Widget (example.com/v1).'],
});
