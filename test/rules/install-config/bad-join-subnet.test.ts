import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-join-subnet', {
  example: [
    'error install-config/bad-join-subnet install-config.yaml:6:63 networking.ovnKubernetesConfig.ipv4.internalJoinSubnet is "100.70.0.0/24", but it must have an address for each of the 512 nodes that the cluster networks allow.',
  ],
});
