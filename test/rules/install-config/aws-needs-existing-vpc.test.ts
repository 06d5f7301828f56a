import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/aws-needs-existing-vpc', {
  example: [
    'error install-config/aws-needs-existing-vpc install-config.yaml:4:37 platform.aws.hostedZone is set, but no existing subnets are listed.',
  ],
  invalid: [
    [
      configOn('aws', { own: 'hostedZoneRole: dns' }),
      'error install-config/aws-needs-existing-vpc install-config.yaml:1:1 credentialsMode is missing, but it must be Manual or Passthrough beside hostedZoneRole.',
      'error install-config/aws-needs-existing-vpc install-config.yaml:4:12 platform.aws.hostedZone is missing or empty, but hostedZoneRole is set.',
    ],
  ],
});
