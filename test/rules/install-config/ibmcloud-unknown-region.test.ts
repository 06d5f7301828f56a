import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/ibmcloud-unknown-region', {
  example: [
    'error install-config/ibmcloud-unknown-region install-config.yaml:4:31 platform.ibmcloud.region is "frankfurt", but it must be one of 10 known values.',
  ],
});
