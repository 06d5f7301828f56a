import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-mtu', {
  example: [
    'error install-config/bad-mtu install-config.yaml:6:33 networking.clusterNetworkMTU is 9001, but it must lie between 1000 and 8901.',
  ],
});
