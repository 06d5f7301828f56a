import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/aws-needs-existing-vpc', {
  example: [
    'error install-config/aws-needs-existing-vpc install-config.yaml:4:37 platform.aws.hostedZone is set, but no existing subnets are listed.',
  ],
});
