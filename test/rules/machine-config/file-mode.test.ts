import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/file-mode', {
  example: [
    'error machine-config/file-mode manifest.yaml:9:33 Mode 644 is decimal, which makes it 01204: above the highest mode, 0777.',
  ],
  invalid: [
    [
      `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec: {config: {ignition: {version: 3.2.0}, storage: {files: [{path: /etc/motd, mode: -1}]}}}
`,
      'error machine-config/file-mode manifest.yaml:4:87 Mode -1 is outside 0 to 511 (0777).',
    ],
    [
      `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec: {config: {ignition: {version: 3.2.0}, storage: {files: [{path: /etc/motd, mode: {}}]}}}
`,
      'error machine-config/file-mode manifest.yaml:4:87 The mode is a map, but Ignition takes an integer.',
    ],
  ],
});
