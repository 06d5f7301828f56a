import { butaneFile } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const openShift = (sections, version = '4.20.0') =>
  butaneFile(
    `metadata: {name: 99-demo, labels: {machineconfiguration.openshift.io/role: worker}}\n${sections}`,
    'openshift',
    version,
  );

await testRule('machine-config/unsupported-in-butane', {
  example: [
    'error machine-config/unsupported-in-butane node.bu:4:25 passwd.users[0].name is "admin", but must be core in the variant openshift.',
  ],
  invalid: [
    [
      butaneFile('openshift: {kernel_type: rt}\nkernel_arguments: {should_exist: [nosmt]}', 'openshift', '4.20.0'),
      'error machine-config/unsupported-in-butane node.bu:1:1 metadata.labels["machineconfiguration.openshift.io/role"] is missing, but a MachineConfig needs it.',
      'error machine-config/unsupported-in-butane node.bu:1:1 metadata.name is missing, but a MachineConfig needs it.',
      'error machine-config/unsupported-in-butane node.bu:3:26 openshift.kernel_type is "rt", but must be "default" or "realtime".',
      'error machine-config/unsupported-in-butane node.bu:4:20 kernel_arguments.should_exist cannot be set in the variant openshift.',
    ],
    [
      openShift('storage: {directories: [{path: /etc/a}], filesystems: [{device: /dev/sdb, format: btrfs}]}'),
      'error machine-config/unsupported-in-butane node.bu:4:11 storage.directories cannot be set in the variant openshift.',
      'error machine-config/unsupported-in-butane node.bu:4:83 storage.filesystems[0].format is "btrfs", but must be another format in the variant openshift.',
    ],
    [
      openShift(
        'storage: {files: [{path: /etc/a, contents: {source: "https://example.com/a"}, append: [{inline: a}]}]}',
      ),
      'error machine-config/unsupported-in-butane node.bu:4:53 storage.files[0].contents.source must be a data: URL in the variant openshift.',
      'error machine-config/unsupported-in-butane node.bu:4:79 storage.files[0].append cannot be set in the variant openshift.',
    ],
    [
      openShift('passwd: {users: [{name: core, password_hash: x}]}', '4.12.0'),
      'error machine-config/unsupported-in-butane node.bu:4:46 passwd.users[0].password_hash cannot be set in the variant openshift.',
    ],
    [
      openShift('boot_device: {layout: s390x-virt, luks: {cex: {enabled: true}}}'),
      'error machine-config/unsupported-in-butane node.bu:1:1 openshift.kernel_arguments needs rd.luks.key=/etc/luks/cex.key, since cex is enabled.',
    ],
  ],
  valid: [openShift('passwd: {users: [{name: core, password_hash: x}]}')],
});
