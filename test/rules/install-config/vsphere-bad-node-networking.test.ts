import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-node-networking', {
  example: [
    'error install-config/vsphere-bad-node-networking install-config.yaml:4:370 platform.vsphere.nodeNetworking.internal.network is "other", but it must be among a failure domain\'s networks.',
  ],
  invalid: [
    [
      configOn('vsphere', { own: 'nodeNetworking: {internal: {networkSubnetCidr: [10.0.0.0]}}' }),
      'error install-config/vsphere-bad-node-networking install-config.yaml:4:381 platform.vsphere.nodeNetworking.internal.networkSubnetCidr[0] is "10.0.0.0", but it must be a network in CIDR form.',
    ],
  ],
});
