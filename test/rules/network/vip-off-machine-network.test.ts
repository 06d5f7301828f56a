import { testRule } from '../../support/rule-tester.ts';

await testRule('network/vip-off-machine-network', {
  example: [
    'warning network/vip-off-machine-network install-config.yaml:4:32 platform.vsphere.apiVIPs[0] is "10.0.0.5", which is not in the machine network "192.0.2.0/24".',
    'warning network/vip-off-machine-network install-config.yaml:4:57 platform.vsphere.ingressVIPs[0] is "10.0.0.6", which is not in the machine network "192.0.2.0/24".',
  ],
});
