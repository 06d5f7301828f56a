import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/baremetal-bad-network-config', {
  example: [
    'error install-config/baremetal-bad-network-config install-config.yaml:4:261 platform.baremetal.hosts[0].networkConfig.interfaces[0].mtu is "9000", but it must be an unquoted number.',
  ],
});
