import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/exclusive-keys', {
  example: [
    'error talos-config/exclusive-keys patch.yaml:1:51 machine.network.interfaces[0].deviceSelector cannot be set together with interface.',
  ],
});
