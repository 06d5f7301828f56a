import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/not-one-platform', {
  example: ['error install-config/not-one-platform install-config.yaml:4:1 platform selects no platform.'],
  invalid: [
    [
      configOn('ovirt', { own: 'ovirt_cluster_id: a' }),
      'error install-config/not-one-platform install-config.yaml:4:12 platform.ovirt selects oVirt, which the installer no longer supports.',
    ],
    [
      configOn('aws', { top: 'platform: {aws: {region: eu-west-1}, gcp: {projectID: demo, region: europe-west1}}' }),
      'error install-config/not-one-platform install-config.yaml:4:38 platform.gcp is a second platform beside aws.',
    ],
  ],
});
