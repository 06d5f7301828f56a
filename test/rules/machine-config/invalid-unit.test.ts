import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-unit', {
  example: [
    'error machine-config/invalid-unit manifest.yaml:9:16 The name "demo" does not end in a unit type, such as .service.',
  ],
  invalid: [
    [
      {
        files: {
          'openshift/extra-0.yaml': `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec:
  config:
    ignition: {version: 3.2.0}
    systemd: {units: [{name: a.service, contents: "[Service]\\nExecStart=/bin/a\\n  --verbose\\n"}]}
`,
        },
      },
      'error machine-config/invalid-unit openshift/extra-0.yaml:7:51 Line 3 of this unit is neither a section header nor a setting.',
    ],
  ],
});
