import { butaneFile, ignition, withStorage } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/repeated-entry', {
  example: ['error machine-config/repeated-entry manifest.yaml:7:49 This config defines "/etc/motd" twice.'],
  invalid: [
    [
      ignition('passwd: {users: [{name: core, sshAuthorizedKeys: [key, key]}, {name: core}]}'),
      'error machine-config/repeated-entry manifest.yaml:7:60 This config defines "key" twice.',
      'error machine-config/repeated-entry manifest.yaml:7:74 This config defines "core" twice.',
    ],
    [
      butaneFile('kernel_arguments: {should_exist: [quiet], should_not_exist: [quiet]}'),
      'error machine-config/repeated-entry node.bu:3:62 This config defines "quiet" twice.',
    ],
  ],
  valid: [withStorage('filesystems', 'device: /dev/sdb, format: xfs, options: [-f, -f]')],
});
