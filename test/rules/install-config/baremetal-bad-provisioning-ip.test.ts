import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-provisioning-ip', {
  example: [
    'error install-config/baremetal-bad-provisioning-ip install-config.yaml:4:519 platform.baremetal.clusterProvisioningIP is "192.0.2.3", but it must lie in the provisioning network "172.22.0.0/24".',
  ],
  invalid: [
    [
      configOn('baremetal', { own: 'clusterProvisioningIP: first' }),
      'error install-config/baremetal-bad-provisioning-ip install-config.yaml:4:519 platform.baremetal.clusterProvisioningIP is "first", but it must be an IP address.',
    ],
    [
      configOn('baremetal', { own: 'provisioningNetwork: Disabled\nclusterProvisioningIP: 192.0.2.3' }),
      'error install-config/baremetal-bad-provisioning-ip install-config.yaml:4:550 platform.baremetal.clusterProvisioningIP is "192.0.2.3", but it must lie in the default machine network "10.0.0.0/16".',
    ],
  ],
});
