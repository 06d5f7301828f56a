import { butaneFile, ignitionFile } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const openShift = (sections, version = '4.20.0') =>
  butaneFile(
    `metadata: {name: 99-demo, labels: {machineconfiguration.openshift.io/role: worker}}\n${sections}`,
    'openshift',
    version,
  );

await testRule('machine-config/ignition-version', {
  example: [
    'error machine-config/ignition-version manifest.yaml:6:25 OpenShift 4.21 does not read Ignition version "3.6.0".',
  ],
  invalid: [
    [ignitionFile({}, '3.4'), 'error machine-config/ignition-version node.ign:1:24 Ignition has no version "3.4".'],
    [
      { ...openShift(''), options: { release: '4.18' } },
      'error machine-config/ignition-version node.bu:2:10 This version gives Ignition 3.5.0, which OpenShift 4.18 does not read.',
    ],
  ],
  valid: [ignitionFile({}, '3.6.0'), { ...openShift('', '4.18.0'), options: { release: '4.16' } }],
});
