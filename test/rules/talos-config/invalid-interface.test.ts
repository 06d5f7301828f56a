import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-interface', {
  example: [
    'error talos-config/invalid-interface patch.yaml:1:34 machine.network.interfaces[0] has neither interface nor deviceSelector.',
  ],
});
