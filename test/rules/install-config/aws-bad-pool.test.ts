import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/aws-bad-pool', {
  example: [
    'warning install-config/aws-bad-pool install-config.yaml:6:33 controlPlane.platform.aws.rootVolume.iops is missing, but it must be at least 1.',
  ],
});
