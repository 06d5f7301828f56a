import { butaneFile } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/ignition-type', {
  example: [
    'error machine-config/ignition-type manifest.yaml:9:39 spec.config.systemd.units[0].enabled is a string, but Ignition takes a boolean.',
  ],
  invalid: [
    [
      butaneFile('storage: {disks: [{device: /dev/sdb, partitions: [{label: 1, size_mib: "100"}]}]}'),
      'error machine-config/ignition-type node.bu:3:72 storage.disks[0].partitions[0].size_mib is a string, but Butane takes an integer.',
    ],
  ],
  valid: [butaneFile('systemd: {units: [{name: a.service, enabled: "yes"}]}')],
});
