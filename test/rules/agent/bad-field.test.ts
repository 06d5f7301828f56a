import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/bad-field', {
  example: ['error agent/bad-field agent-config.yaml:4:1 additionalNTPSource is not a field of an agent-config.'],
});
