import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/missing-authority', {
  example: ['error talos-config/missing-authority patch.yaml:1:15 machine.ca is missing.'],
});
