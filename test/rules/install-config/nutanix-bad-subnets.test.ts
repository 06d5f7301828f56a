import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/nutanix-bad-subnets', {
  example: [
    'error install-config/nutanix-bad-subnets install-config.yaml:4:217 platform.nutanix.subnetUUIDs[1] repeats platform.nutanix.subnetUUIDs[0].',
  ],
});
