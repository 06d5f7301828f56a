import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/nutanix-bad-prism', {
  example: [
    'error install-config/nutanix-bad-prism install-config.yaml:4:149 platform.nutanix.prismElements[0].endpoint.port is missing, but it must lie between 1 and 65535.',
  ],
});
