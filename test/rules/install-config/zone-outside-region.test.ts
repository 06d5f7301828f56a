import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/zone-outside-region', {
  example: [
    'error install-config/zone-outside-region install-config.yaml:6:41 controlPlane.platform.aws.zones[0] is "us-east-1a", but it must be in the region "eu-west-1".',
  ],
});
