import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/repeated-key', {
  example: ['error talos-config/repeated-key patch.yaml:1:25 machine.env.A is written twice.'],
});
