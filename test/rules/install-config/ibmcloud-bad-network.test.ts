import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/ibmcloud-bad-network', {
  example: [
    'error install-config/ibmcloud-bad-network install-config.yaml:4:12 platform.ibmcloud.computeSubnets is missing, but the rest of an existing VPC is named.',
    'error install-config/ibmcloud-bad-network install-config.yaml:4:12 platform.ibmcloud.controlPlaneSubnets is missing, but the rest of an existing VPC is named.',
  ],
});
