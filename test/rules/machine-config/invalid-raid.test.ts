import { butaneFile, withStorage } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-raid', {
  example: [
    'error machine-config/invalid-raid manifest.yaml:9:29 spec.config.storage.raid[0].level is "raid2", but must be "linear", "raid0", "0", "stripe", "mirror", "raid1", "1", "raid4", "4", "raid5", "5", "raid6", "6", "raid10" or "10".',
  ],
  invalid: [
    [
      withStorage('raid', 'name: data'),
      'error machine-config/invalid-raid manifest.yaml:9:9 spec.config.storage.raid[0].devices is missing.',
      'error machine-config/invalid-raid manifest.yaml:9:9 spec.config.storage.raid[0].level is missing.',
    ],
    [
      withStorage('raid', 'name: data, level: stripe, spares: 1, devices: [sdb]'),
      'error machine-config/invalid-raid manifest.yaml:9:45 spec.config.storage.raid[0].spares is 1, but an array of this level cannot have spares.',
      'error machine-config/invalid-raid manifest.yaml:9:58 The path "sdb" is relative.',
    ],
  ],
  valid: [
    butaneFile('storage: {raid: [{name: data, level: 1, devices: [/dev/sdb, /dev/sdc]}]}'),
    butaneFile(
      'boot_device: {mirror: {devices: [/dev/sda, /dev/sdb]}}\nstorage: {raid: [{name: md-root, options: [--assume-clean]}]}',
    ),
  ],
});
