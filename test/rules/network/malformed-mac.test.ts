import { testRule } from '../../support/rule-tester.ts';

await testRule('network/malformed-mac', {
  example: [
    'warning network/malformed-mac install-config.yaml:4:109 platform.baremetal.hosts[0].bootMACAddress is "52:54:00:00:01", but it must be a unicast MAC address, such as 52:54:00:aa:bb:01.',
  ],
});
