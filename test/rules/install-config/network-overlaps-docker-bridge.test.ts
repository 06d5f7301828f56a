import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/network-overlaps-docker-bridge', {
  example: [
    'warning install-config/network-overlaps-docker-bridge install-config.yaml:6:38 networking.machineNetwork[0].cidr is "172.17.0.0/24", which overlaps Docker\'s bridge 172.17.0.0/16.',
  ],
});
