import { butaneFile, withStorage } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const openShift = (sections, version = '4.20.0') =>
  butaneFile(
    `metadata: {name: 99-demo, labels: {machineconfiguration.openshift.io/role: worker}}\n${sections}`,
    'openshift',
    version,
  );

await testRule('machine-config/invalid-luks', {
  example: ['error machine-config/invalid-luks manifest.yaml:9:9 This entry has no device.'],
  invalid: [
    [
      withStorage('luks', 'name: a/b, device: /dev/sdb, clevis: {tang: [{url: tang.example.com, advertisement: "{"}]}'),
      'error machine-config/invalid-luks manifest.yaml:9:16 spec.config.storage.luks[0].name is "a/b", but must have no slash.',
      'error machine-config/invalid-luks manifest.yaml:9:55 spec.config.storage.luks[0].clevis.tang[0].thumbprint is missing.',
      'error machine-config/invalid-luks manifest.yaml:9:61 spec.config.storage.luks[0].clevis.tang[0].url must be an http: or https: URL.',
      'error machine-config/invalid-luks manifest.yaml:9:94 spec.config.storage.luks[0].clevis.tang[0].advertisement is not JSON.',
    ],
    [
      withStorage('luks', 'name: a, device: /dev/sdb, clevis: {tpm2: true, custom: {pin: pkcs11}}'),
      'error machine-config/invalid-luks manifest.yaml:9:58 spec.config.storage.luks[0].clevis.custom cannot be set together with tpm2, tang or threshold.',
      'error machine-config/invalid-luks manifest.yaml:9:58 spec.config.storage.luks[0].clevis.custom.config is missing, but a custom pin needs it.',
      'error machine-config/invalid-luks manifest.yaml:9:72 spec.config.storage.luks[0].clevis.custom.pin is "pkcs11", but must be "tpm2", "tang" or "sss".',
    ],
    [
      withStorage('luks', 'name: a, device: /dev/sdb, cex: {enabled: true}, keyFile: {source: "data:,key"}', '3.5.0'),
      'error machine-config/invalid-luks manifest.yaml:9:52 spec.config.storage.luks[0].cex.enabled cannot be true together with clevis or a key file.',
    ],
    [
      openShift('boot_device: {luks: {tang: [{url: "http://tang.example.com"}]}}'),
      'error machine-config/invalid-luks node.bu:4:29 boot_device.luks.tang[0].thumbprint is missing.',
    ],
  ],
  valid: [
    withStorage('luks', 'name: a', '3.1.0'),
    butaneFile(
      'storage: {luks: [{name: a, device: /dev/sdb, clevis: {custom: {pin: pkcs11, config: "{}"}}}]}',
      'fcos',
      '1.7.0',
    ),
  ],
});
