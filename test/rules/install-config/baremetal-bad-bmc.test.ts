import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-bmc', {
  example: [
    'error install-config/baremetal-bad-bmc install-config.yaml:4:145 platform.baremetal.hosts[0].bmc.address is not for virtual media, but provisioningNetwork is Disabled.',
  ],
});
