import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/unverifiable-file', {
  example: [
    'warning machine-config/unverifiable-file manifest.yaml:9:46 The daemon on the node reads only data: URLs.',
  ],
  invalid: [
    [
      {
        files: {
          'openshift/extra-0.yaml': `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec:
  config: {ignition: {version: 3.2.0}, storage: {files: [{path: /etc/demo, append: [{}]}]}}
`,
        },
      },
      'warning machine-config/unverifiable-file openshift/extra-0.yaml:5:76 The daemon on the node refuses to append to a file.',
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
    storage: {files: [{path: /etc/demo, contents: {compression: gzip, source: "data:;base64,YWJj"}}]}
`,
        },
      },
      'warning machine-config/unverifiable-file openshift/extra-0.yaml:7:65 The content is not gzip data.',
    ],
  ],
});
