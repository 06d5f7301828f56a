import { configOn, TECH_PREVIEW } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-disk-setup', {
  example: [
    'error install-config/bad-disk-setup install-config.yaml:7:28 controlPlane.diskSetup[0].etcd is missing or empty, but type is "etcd".',
  ],
  invalid: [
    [
      configOn('aws', {
        top: `${TECH_PREVIEW}\ncontrolPlane: {diskSetup: [{type: user-defined, userDefined: {platformDiskID: ${'a'.repeat(13)}, mountPath: /a}}]}`,
      }),
      'error install-config/bad-disk-setup install-config.yaml:7:79 controlPlane.diskSetup[0].userDefined.platformDiskID is "aaaaaaaaaaaaa", but it must have at most 12 characters.',
    ],
    [
      configOn('aws', {
        top: `${TECH_PREVIEW}\ncompute: [{name: worker, diskSetup: [{type: etcd, etcd: {platformDiskID: a}}, {type: etcd, etcd: {platformDiskID: b}}]}]`,
      }),
      'error install-config/bad-disk-setup install-config.yaml:7:45 compute[0].diskSetup[0].type is "etcd", but it must be another, since only the control plane runs etcd.',
      'error install-config/bad-disk-setup install-config.yaml:7:86 compute[0].diskSetup[1].type is "etcd", but it must be another, since only the control plane runs etcd.',
      'error install-config/bad-disk-setup install-config.yaml:7:86 compute[0].diskSetup[1].type repeats compute[0].diskSetup[0].type.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
featureSet: TechPreviewNoUpgrade
controlPlane: {diskSetup: [{type: swap, swap: {}}]}
`,
        },
        options: { release: '4.22' },
      },
      'warning install-config/bad-disk-setup install-config.yaml:7:35 controlPlane.diskSetup[0].type is "swap", but it must be another, since the control plane cannot swap.',
    ],
  ],
});
