import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-path', {
  example: ['error machine-config/invalid-path manifest.yaml:9:16 The path "etc/motd" is relative.'],
  invalid: [
    [
      `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec: {config: {ignition: {version: 3.2.0}, storage: {files: [{}]}}}
`,
      'error machine-config/invalid-path manifest.yaml:4:63 This entry has no path.',
    ],
    [
      {
        files: {
          'openshift/extra-0.yaml': `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec: {config: {ignition: {version: 3.2.0}, storage: {files: [{path: /etc//a}]}}}
`,
        },
      },
      'error machine-config/invalid-path openshift/extra-0.yaml:4:70 The path "/etc//a" is not in its simplest form.',
    ],
    [
      {
        files: {
          'openshift/extra-0.yaml': `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec:
  config:
    ignition: {version: 3.2.0}
    storage: {files: [{path: /etc/a/c}], links: [{path: /etc/a, target: /b}]}
`,
        },
      },
      'error machine-config/invalid-path openshift/extra-0.yaml:7:30 The path "/etc/a/c" leads through "/etc/a", which this config makes a link.',
    ],
  ],
});
