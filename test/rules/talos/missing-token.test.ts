import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/missing-token', {
  example: ['warning talos/missing-token patch.yaml:1:18 machine.token is missing.'],
});
