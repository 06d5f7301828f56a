import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/network-overlaps-ovn', {
  example: [
    'error install-config/network-overlaps-ovn install-config.yaml:6:31 networking.serviceNetwork[0] is "100.64.0.0/16", which overlaps OVN\'s join subnet 100.64.0.0/16.',
  ],
});
