import { configOn } from '../../../src/rule-api/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-os-image-stream', {
  example: [
    'error install-config/bad-os-image-stream install-config.yaml:6:16 osImageStream is "centos-10", but it must be "rhel-9" or "rhel-10".',
  ],
  invalid: [
    [
      configOn('aws', { release: 'okd-5.0', top: 'osImageStream: rhel-10' }),
      'error install-config/bad-os-image-stream install-config.yaml:6:16 osImageStream is "rhel-10", but it must be "centos-10" on OKD.',
    ],
    [
      configOn('aws', { release: 'okd-4.22', top: 'featureSet: TechPreviewNoUpgrade\nosImageStream: rhel-9' }),
      'error install-config/bad-os-image-stream install-config.yaml:7:1 osImageStream is set, but OKD has no streams in this release.',
    ],
  ],
  valid: [
    configOn('aws', { release: 'okd-5.0', top: 'osImageStream: centos-10' }),
    configOn('aws', { release: '4.23', top: 'featureSet: CustomNoUpgrade\nosImageStream: rhel-9' }),
  ],
});
