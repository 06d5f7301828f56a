import { butaneFile, withStorage } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-disk', {
  example: [
    'error machine-config/invalid-disk manifest.yaml:9:41 spec.config.storage.disks[0].partitions[0] needs a label, or a number from 1.',
  ],
  invalid: [
    [
      withStorage(
        'disks',
        'device: sdb, partitions: [{label: "a:b", guid: none}, {label: the-partition-that-holds-all-container-images}]',
      ),
      'error machine-config/invalid-disk manifest.yaml:9:18 The path "sdb" is relative.',
      'error machine-config/invalid-disk manifest.yaml:9:44 spec.config.storage.disks[0].partitions[0].label is "a:b", but must have no colon.',
      'error machine-config/invalid-disk manifest.yaml:9:57 spec.config.storage.disks[0].partitions[0].guid is "none", but must be a GUID.',
      'error machine-config/invalid-disk manifest.yaml:9:72 spec.config.storage.disks[0].partitions[1].label is "the-partition-that-holds-all-container-images", but must have at most 36 bytes on a partition.',
    ],
    [
      withStorage('disks', 'device: /dev/sdb, partitions: [{number: 1, shouldExist: false, sizeMiB: 0}, {label: a}]'),
      'error machine-config/invalid-disk manifest.yaml:9:82 spec.config.storage.disks[0].partitions[0].sizeMiB cannot be set on a partition that is removed.',
      'error machine-config/invalid-disk manifest.yaml:9:86 spec.config.storage.disks[0].partitions[1] needs a number, since a partition of this disk is removed.',
    ],
    [
      withStorage(
        'disks',
        'device: /dev/sdb, partitions: [{number: 1, startMiB: 1, sizeMiB: 100}, {number: 1, startMiB: 100, sizeMiB: 0}]',
      ),
      'error machine-config/invalid-disk manifest.yaml:9:90 spec.config.storage.disks[0].partitions[1].number is 1, but another partition of this disk has that too.',
      'error machine-config/invalid-disk manifest.yaml:9:103 spec.config.storage.disks[0].partitions[1].startMiB is 100, but this partition then overlaps another.',
    ],
    [
      butaneFile('storage: {disks: [{device: /dev/sdb, partitions: [{label: a, type_guid: linux}]}]}'),
      'error machine-config/invalid-disk node.bu:3:73 storage.disks[0].partitions[0].type_guid is "linux", but must be a GUID.',
    ],
  ],
  valid: [
    withStorage(
      'disks',
      'device: /dev/sdb, partitions: [{number: 1, startMiB: 1, sizeMiB: 99}, {number: 2, startMiB: 100, sizeMiB: 0}]',
    ),
  ],
});
