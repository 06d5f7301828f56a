import { butaneFile } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const openShift = (sections, version = '4.20.0') =>
  butaneFile(
    `metadata: {name: 99-demo, labels: {machineconfiguration.openshift.io/role: worker}}\n${sections}`,
    'openshift',
    version,
  );

await testRule('machine-config/invalid-butane', {
  example: [
    'error machine-config/invalid-butane node.bu:3:70 storage.files[0].contents.local cannot be set together with inline.',
  ],
  invalid: [
    [
      butaneFile('', 'rhcos', '0.1.0'),
      'error machine-config/invalid-butane node.bu:1:10 variant is "rhcos", but must be "fcos", "openshift", "flatcar", "r4e" or "fiot".',
    ],
    [butaneFile('', '', '1.6.0'), 'error machine-config/invalid-butane node.bu:1:1 variant is missing.'],
    [
      butaneFile('', 'openshift', '4.20.3'),
      'error machine-config/invalid-butane node.bu:2:10 version is "4.20.3", but it must be a version of this variant, such as 4.22.0.',
    ],
    [
      butaneFile('storage: {trees: [{path: /etc}], filesystems: [{device: /dev/sdb, with_mount_unit: true}]}'),
      'error machine-config/invalid-butane node.bu:3:19 storage.trees[0].local is missing.',
      'error machine-config/invalid-butane node.bu:3:48 storage.filesystems[0].format is missing, but with_mount_unit is true.',
      'error machine-config/invalid-butane node.bu:3:48 storage.filesystems[0].path is missing, but with_mount_unit is true.',
    ],
    [
      butaneFile('storage: {filesystems: [{device: /dev/sdb, format: xfs, path: /data, with_mount_unit: true}]}'),
      'error machine-config/invalid-butane node.bu:3:63 storage.filesystems[0].path is "/data", but must lie under /etc or /var to get a mount unit.',
    ],
    [
      butaneFile(
        'systemd: {units: [{name: a.service, contents: "", contents_local: a}]}\ngrub: {users: [{name: admin}]}',
      ),
      'error machine-config/invalid-butane node.bu:3:67 systemd.units[0].contents_local cannot be set together with contents.',
      'error machine-config/invalid-butane node.bu:4:16 grub.users[0].password_hash is missing, but GRUB needs it.',
    ],
    [
      butaneFile('boot_device: {layout: arm64, mirror: {devices: [/dev/sda]}, luks: {cex: {enabled: true}}}'),
      'error machine-config/invalid-butane node.bu:3:23 boot_device.layout is "arm64", but must be "aarch64", "ppc64le", "x86_64", "s390x-eckd", "s390x-zfcp" or "s390x-virt".',
      'error machine-config/invalid-butane node.bu:3:39 boot_device.mirror.devices needs at least two devices.',
      'error machine-config/invalid-butane node.bu:3:83 boot_device.luks.cex.enabled needs an s390x layout, and neither tang nor tpm2.',
    ],
    [
      butaneFile(
        'boot_device: {layout: s390x-eckd, mirror: {devices: [/dev/sda, /dev/sdb]}, luks: {device: /dev/sda}}',
      ),
      'error machine-config/invalid-butane node.bu:3:44 boot_device.mirror.devices cannot be set on s390x.',
      'error machine-config/invalid-butane node.bu:3:91 boot_device.luks.device is "/dev/sda", but must be a whole disk of the layout s390x-eckd.',
    ],
    [
      butaneFile('boot_device: {mirror: {devices: [/dev/sda, /dev/sdb]}, luks: {device: /dev/sda}}', 'fcos', '1.7.0'),
      'error machine-config/invalid-butane node.bu:3:1 boot_device.layout is missing, but the boot device is mirrored.',
      'error machine-config/invalid-butane node.bu:3:71 boot_device.luks.device cannot be set without tang, tpm2 or cex.',
    ],
  ],
  valid: [
    butaneFile('', 'fcos', '1.9.0'),
    butaneFile('storage: {trees: [{local: etc}], files: [{path: /etc/a, overwrite: true}]}'),
    openShift('boot_device: {layout: x86_64, luks: {tpm2: true}, mirror: {devices: [/dev/sda, /dev/sdb]}}'),
  ],
});
