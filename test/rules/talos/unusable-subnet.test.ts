import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/unusable-subnet', {
  example: [
    'error talos/unusable-subnet patch.yaml:1:34 cluster.network.podSubnets[0] is "10.244.0.0", but must be a subnet with a prefix length.',
  ],
});
