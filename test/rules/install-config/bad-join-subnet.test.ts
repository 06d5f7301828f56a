import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-join-subnet', {
  example: [
    'error install-config/bad-join-subnet install-config.yaml:6:63 networking.ovnKubernetesConfig.ipv4.internalJoinSubnet is "100.70.0.0/24", but it must have an address for each of the 512 nodes that the cluster networks allow.',
  ],
  invalid: [
    [
      configOn('aws', {
        top: 'networking: {networkType: Calico, ovnKubernetesConfig: {ipv4: {internalJoinSubnet: 100.64.0.0/16}}}',
      }),
      'error install-config/bad-join-subnet install-config.yaml:6:35 networking.ovnKubernetesConfig is set, but networkType is not OVNKubernetes.',
    ],
    [
      configOn('aws', { top: 'networking: {ovnKubernetesConfig: {ipv4: {internalJoinSubnet: 10.0.0.0/16}}}' }),
      'error install-config/bad-join-subnet install-config.yaml:6:63 networking.ovnKubernetesConfig.ipv4.internalJoinSubnet is "10.0.0.0/16", which overlaps the default machine network "10.0.0.0/16".',
    ],
  ],
});
