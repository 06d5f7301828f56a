import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/aws-bad-subnets', {
  example: [
    'error install-config/aws-bad-subnets install-config.yaml:4:43 platform.aws.vpc.subnets has no subnet for BootstrapNode, IngressControllerLB, ControlPlaneInternalLB and ControlPlaneExternalLB.',
  ],
});
