import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/nutanix-bad-failure-domain', {
  example: [
    'error install-config/nutanix-bad-failure-domain install-config.yaml:4:242 platform.nutanix.failureDomains[0].name is "A", but it must have a lower-case letter or a digit.',
  ],
});
