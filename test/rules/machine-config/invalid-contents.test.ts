import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-contents', {
  example: [
    'error machine-config/invalid-contents manifest.yaml:9:46 This data: URL has a space, a line break or another character that has to be percent-encoded.',
  ],
  invalid: [
    [
      manifest(
        'machineconfiguration.openshift.io/v1',
        'MachineConfig',
        "spec: {config: {ignition: {version: 3.2.0}, storage: {files: [{path: /etc/a, contents: {source: 'data:,a', compression: zip, verification: {hash: md5-a}}}]}}}",
      ),
      'error machine-config/invalid-contents manifest.yaml:4:121 Ignition does not know the compression "zip".',
      'error machine-config/invalid-contents manifest.yaml:4:147 This is not a hash that Ignition reads.',
    ],
    [
      `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec:
  config:
    ignition: {version: 3.2.0}
    storage: {files: [{path: /etc/motd, contents: {source: Bad_x}}]}
`,
      'error machine-config/invalid-contents manifest.yaml:7:60 This source is not a URL of a scheme that Ignition reads.',
    ],
    [
      {
        files: {
          'openshift/extra-0.yaml': `apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata: {name: 99-demo}
spec:
  config: {ignition: {version: 3.2.0}, storage: {files: [{path: /etc/demo, overwrite: true}]}}
`,
        },
      },
      'error machine-config/invalid-contents openshift/extra-0.yaml:5:76 This file has overwrite: true but no contents.source.',
    ],
  ],
});
