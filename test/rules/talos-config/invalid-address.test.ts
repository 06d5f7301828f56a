import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-address', {
  example: [
    'error talos-config/invalid-address patch.yaml:1:45 machine.kubelet.nodeIP.validSubnets[0] is "192.0.2/24", but must be an address or subnet, perhaps after "!".',
  ],
});
