import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/ibmcloud-bad-pool', {
  example: [
    'error install-config/ibmcloud-bad-pool install-config.yaml:6:27 controlPlane.platform.ibmcloud.type is missing or empty, but the default type cannot run on dedicated hosts.',
  ],
});
