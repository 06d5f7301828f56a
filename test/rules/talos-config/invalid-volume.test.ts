import { document, patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-volume', {
  example: [
    'error talos-config/invalid-volume patch.yaml:3:7 UserVolumeConfig.name is "local_data", but must be at most 34 letters, digits and hyphens.',
  ],
  invalid: [
    [
      patched(document('UserVolumeConfig', 'name: data\nvolumeType: tmpfs')),
      'error talos-config/invalid-volume patch.yaml:4:13 UserVolumeConfig.volumeType is "tmpfs", but must be partition, disk or directory.',
    ],
    [
      patched(document('UserVolumeConfig', 'name: data\nvolumeType: directory\nfilesystem: {type: xfs}')),
      'error talos-config/invalid-volume patch.yaml:5:13 UserVolumeConfig.filesystem is not allowed for a directory.',
    ],
    [
      patched(
        document(
          'UserVolumeConfig',
          'name: data\nvolumeType: disk\nprovisioning: {diskSelector: {match: system_disk}, minSize: 1GiB}\nfilesystem: {type: vfat}',
        ),
      ),
      'error talos-config/invalid-volume patch.yaml:5:61 UserVolumeConfig.provisioning.minSize is not allowed for a whole disk.',
      'error talos-config/invalid-volume patch.yaml:6:20 UserVolumeConfig.filesystem.type is "vfat", but must be xfs or ext4.',
    ],
    [
      patched(
        document(
          'UserVolumeConfig',
          'name: data\nprovisioning: {diskSelector: {match: system_disk}, minSize: 1GiB}\nfilesystem: {type: ext4, projectQuotaSupport: true}',
        ),
      ),
      'error talos-config/invalid-volume patch.yaml:5:47 UserVolumeConfig.filesystem.projectQuotaSupport needs xfs.',
    ],
    [
      patched(document('VolumeConfig', 'name: STATE\nprovisioning: {minSize: 1GiB}')),
      'error talos-config/invalid-volume patch.yaml:4:15 VolumeConfig.provisioning is not allowed for STATE.',
    ],
    [
      {
        files: {
          'controlplane.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': `apiVersion: v1alpha1
kind: UserVolumeConfig
name: local-data
`,
        },
        options: { talosPatch: ['patch.yaml'] },
      },
      'error talos-config/invalid-volume patch.yaml:1:1 UserVolumeConfig.provisioning.diskSelector.match is missing.',
      'error talos-config/invalid-volume patch.yaml:1:1 UserVolumeConfig.provisioning.minSize is missing, and so is maxSize.',
    ],
    [
      {
        files: {
          'controlplane.yaml': `machine: {type: controlplane, ca: {key: a2V5}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
`,
          'patch.yaml': `apiVersion: v1alpha1
kind: VolumeConfig
`,
        },
        options: { talosPatch: ['patch.yaml'] },
      },
      'error talos-config/invalid-volume patch.yaml:1:1 VolumeConfig.name is missing, but must be STATE, EPHEMERAL or IMAGECACHE.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: ExistingVolumeConfig
discovery: {volumeSelector: {match: volume.partition_label == "OLD"}}
`,
      'error talos-config/invalid-volume manifest.yaml:4:1 ExistingVolumeConfig.name is missing, but must be letters, digits and hyphens.',
    ],
    [
      `machine: {ca: {crt: Y3J0}, install: {disk: /dev/sda}}
cluster: {controlPlane: {endpoint: https://192.0.2.10:6443}}
---
apiVersion: v1alpha1
kind: VolumeConfig
name: EPHEMERAL
provisioning: {minSize: 2GiB, maxSize: 0}
`,
      'error talos-config/invalid-volume manifest.yaml:7:25 VolumeConfig.provisioning.minSize is larger than maxSize.',
    ],
    [
      `machine:
  type: controlplane
  ca: {key: a2V5}
  disks: [{partitions: [{}, {}]}]
  install: {disk: /dev/sda}
cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  discovery: {enabled: true}
`,
      'error talos-config/invalid-volume manifest.yaml:4:25 machine.disks[0].partitions[0] has no size, which only the last partition may leave out.',
    ],
  ],
});
