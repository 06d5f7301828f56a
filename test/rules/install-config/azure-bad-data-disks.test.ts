import { configOn, TECH_PREVIEW } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/azure-bad-data-disks', {
  example: [
    'error install-config/azure-bad-data-disks install-config.yaml:7:117 controlPlane.platform.azure.dataDisks[0].nameSuffix is "data", but it must equal controlPlane.diskSetup[0].etcd.platformDiskID.',
  ],
  invalid: [
    [
      configOn('azure', {
        own: 'defaultMachinePlatform: {dataDisks: [{nameSuffix: a, diskSizeGB: 10, lun: 0}]}',
        top: TECH_PREVIEW,
      }),
      'error install-config/azure-bad-data-disks install-config.yaml:4:99 platform.azure.defaultMachinePlatform.dataDisks is set, but the default pool takes none.',
    ],
    [
      configOn('azure', {
        top: `${TECH_PREVIEW}\ncontrolPlane: {diskSetup: [{type: etcd, etcd: {platformDiskID: a}}, {type: user-defined, userDefined: {platformDiskID: b, mountPath: /b}}], platform: {azure: {dataDisks: [{nameSuffix: a, diskSizeGB: 10, lun: 0}]}}}`,
      }),
      'error install-config/azure-bad-data-disks install-config.yaml:7:160 controlPlane.platform.azure.dataDisks has 1 disk, but diskSetup has 2.',
    ],
    [
      configOn('azure', {
        top: `${TECH_PREVIEW}\ncontrolPlane: {diskSetup: [{type: etcd, etcd: {platformDiskID: a}}], platform: {azure: {dataDisks: [{nameSuffix: a, diskSizeGB: 10, lun: 64}, {nameSuffix: b, diskSizeGB: 10, lun: 64}]}}}`,
      }),
      'error install-config/azure-bad-data-disks install-config.yaml:7:138 controlPlane.platform.azure.dataDisks[0].lun is 64, but it must lie between 0 and 63.',
      'error install-config/azure-bad-data-disks install-config.yaml:7:180 controlPlane.platform.azure.dataDisks[1].lun is 64, but it must lie between 0 and 63.',
      'error install-config/azure-bad-data-disks install-config.yaml:7:180 controlPlane.platform.azure.dataDisks[1].lun repeats controlPlane.platform.azure.dataDisks[0].lun.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {azure: {region: westeurope, baseDomainResourceGroupName: dns}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
featureSet: TechPreviewNoUpgrade
controlPlane: {diskSetup: [{}], platform: {azure: {dataDisks: [{}]}}}
`,
        },
      },
      'error install-config/azure-bad-data-disks install-config.yaml:7:64 controlPlane.platform.azure.dataDisks[0].diskSizeGB is missing, but it must be at least 1.',
      'error install-config/azure-bad-data-disks install-config.yaml:7:64 controlPlane.platform.azure.dataDisks[0].lun is missing or empty, but the pool has a diskSetup.',
    ],
  ],
});
