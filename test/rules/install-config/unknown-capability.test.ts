import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/unknown-capability', {
  example: [
    'error install-config/unknown-capability install-config.yaml:6:39 capabilities.baselineCapabilitySet is "v4.20", but it must be one of 10 known values.',
  ],
  invalid: [
    [
      configOn('aws', {
        release: '5.0',
        top: 'capabilities: {baselineCapabilitySet: vCurrent, additionalEnabledCapabilities: [CompatibilityRequirements]}',
      }),
      'warning install-config/unknown-capability install-config.yaml:6:81 capabilities.additionalEnabledCapabilities[0] is "CompatibilityRequirements", but the ClusterVersion takes that name only under a preview feature set.',
    ],
    [
      configOn('aws', { top: "capabilities: {additionalEnabledCapabilities: ['']}" }),
      'error schema/required install-config.yaml:6:1 capabilities.baselineCapabilitySet is missing, but an install-config needs it.',
      'error install-config/unknown-capability install-config.yaml:6:48 capabilities.additionalEnabledCapabilities[0] is missing, but it must name a capability.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
capabilities: {baselineCapabilitySet: v4.16, additionalEnabledCapabilities: [OperatorLifecycleManagerV1]}
`,
        },
        options: { release: '4.17' },
      },
      'error install-config/unknown-capability install-config.yaml:6:78 capabilities.additionalEnabledCapabilities[0] is "OperatorLifecycleManagerV1", but it must be one of 16 known values.',
    ],
  ],
});
