import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/bad-network-config', {
  example: [
    'warning agent/bad-network-config agent-config.yaml:4:161 hosts[0].networkConfig.interfaces[0].ipv4.address[0].prefix-length is 64, but it must lie between 0 and 32.',
  ],
});
