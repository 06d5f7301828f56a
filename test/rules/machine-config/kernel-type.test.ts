import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/kernel-type', {
  example: ['error machine-config/kernel-type manifest.yaml:5:15 OpenShift 4.21 has no kernel type "rt".'],
  invalid: [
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
});
