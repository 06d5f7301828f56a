import { withStorage } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-filesystem', {
  example: [
    'error machine-config/invalid-filesystem manifest.yaml:9:48 spec.config.storage.filesystems[0].label is "container-storage", but must have at most 12 bytes on xfs.',
  ],
  invalid: [
    [
      withStorage('filesystems', 'device: /dev/sdb, path: /var/data/'),
      'error machine-config/invalid-filesystem manifest.yaml:9:9 spec.config.storage.filesystems[0].format is missing, but path is set.',
      'error machine-config/invalid-filesystem manifest.yaml:9:34 The path "/var/data/" is not in its simplest form.',
    ],
    [
      withStorage('filesystems', 'device: /dev/sdb, format: none', '3.2.0'),
      'error machine-config/invalid-filesystem manifest.yaml:9:36 spec.config.storage.filesystems[0].format is "none", but must be "ext4", "btrfs", "xfs", "swap" or "vfat".',
    ],
  ],
  valid: [
    withStorage('filesystems', 'device: /dev/sdb, format: none'),
    withStorage('filesystems', 'device: /dev/sdb, wipeFilesystem: false'),
  ],
});
