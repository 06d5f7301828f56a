import { machineConfig } from '../../../rules/machine-config/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const on = (release, ...texts) => ({
  files: Object.fromEntries(texts.map((text, index) => [`${index}.yaml`, text])),
  options: { release },
});

await testRule('machine-config/kernel-type', {
  example: ['error machine-config/kernel-type manifest.yaml:5:15 OpenShift 4.21 has no kernel type "rt".'],
  invalid: [
    [
      on(
        '4.20',
        machineConfig('kernelType: realtime'),
        machineConfig('extensions: [kernel-devel]').replace('99-demo', '99-devel'),
      ),
      'warning machine-config/kernel-type 0.yaml:5:15 The extension kernel-devel cannot be installed with the realtime kernel.',
    ],
    [
      {
        files: {
          'openshift/extra-0.yaml': `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec: {kernelType: realtime, extensions: [kernel-devel]}
`,
        },
      },
      'error machine-config/kernel-type openshift/extra-0.yaml:4:20 The extension kernel-devel cannot be installed with the realtime kernel.',
    ],
  ],
  valid: [
    on(
      '4.20',
      machineConfig('kernelType: realtime'),
      machineConfig('extensions: [kernel-devel]', 'master').replace('99-demo', '99-devel'),
    ),
  ],
});
