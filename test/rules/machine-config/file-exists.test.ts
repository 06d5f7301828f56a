import { butaneFile, withFile } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const openShift = (sections, version = '4.20.0') =>
  butaneFile(
    `metadata: {name: 99-demo, labels: {machineconfiguration.openshift.io/role: worker}}\n${sections}`,
    'openshift',
    version,
  );

await testRule('machine-config/file-exists', {
  example: [
    'warning machine-config/file-exists node.ign:1:61 CoreOS already has "/etc/chrony.conf", and this entry may not overwrite it.',
  ],
  invalid: [
    [
      butaneFile('storage: {files: [{path: /etc/hosts, contents: {inline: a}}]}'),
      'warning machine-config/file-exists node.bu:3:26 CoreOS already has "/etc/hosts", and this entry may not overwrite it.',
    ],
  ],
  valid: [
    butaneFile('storage: {files: [{path: /etc/hosts, append: [{inline: a}]}]}'),
    openShift('storage: {files: [{path: /etc/chrony.conf, contents: {inline: a}}]}'),
    withFile('path: /etc/chrony.conf, contents: {source: "data:,a"}'),
  ],
});
