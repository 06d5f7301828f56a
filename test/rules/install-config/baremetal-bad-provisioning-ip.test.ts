import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-provisioning-ip', {
  example: [
    'error install-config/baremetal-bad-provisioning-ip install-config.yaml:4:519 platform.baremetal.clusterProvisioningIP is "192.0.2.3", but it must lie in the provisioning network "172.22.0.0/24".',
  ],
});
