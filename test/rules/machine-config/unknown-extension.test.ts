import { butaneFile } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const openShift = (sections, version = '4.20.0') =>
  butaneFile(
    `metadata: {name: 99-demo, labels: {machineconfiguration.openshift.io/role: worker}}\n${sections}`,
    'openshift',
    version,
  );

await testRule('machine-config/unknown-extension', {
  example: ['error machine-config/unknown-extension manifest.yaml:5:16 OpenShift 4.21 has no extension "htop".'],
  invalid: [
    [
      openShift('openshift: {extensions: [sysstat]}', '4.17.0'),
      'error machine-config/unknown-extension node.bu:4:26 OpenShift 4.17 has no extension "sysstat".',
    ],
  ],
  valid: [openShift('openshift: {extensions: [sysstat]}')],
});
