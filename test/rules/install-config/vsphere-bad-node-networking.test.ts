import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/vsphere-bad-node-networking', {
  example: [
    'error install-config/vsphere-bad-node-networking install-config.yaml:4:370 platform.vsphere.nodeNetworking.internal.network is "other", but it must be among a failure domain\'s networks.',
  ],
});
