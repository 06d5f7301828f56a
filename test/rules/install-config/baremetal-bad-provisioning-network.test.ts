import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-provisioning-network', {
  example: [
    'error install-config/baremetal-bad-provisioning-network install-config.yaml:4:521 platform.baremetal.provisioningNetworkCIDR is "10.0.1.0/24", but it must not overlap the default machine network "10.0.0.0/16".',
  ],
});
