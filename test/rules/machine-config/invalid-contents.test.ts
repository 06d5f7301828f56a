import { butaneFile, withFile, withStorage } from '../../../rules/machine-config/support/examples.ts';
import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/invalid-contents', {
  example: [
    'error machine-config/invalid-contents manifest.yaml:9:46 This data: URL has a space, a line break or another character that has to be percent-encoded.',
  ],
  invalid: [
    [
      withFile(
        'path: /etc/a, contents: {source: "data:;base64,YQ==\\n"}, append: [{source: "https://a b/"}, {source: "arn:aws:s3:::a/b"}]',
      ),
      'error machine-config/invalid-contents manifest.yaml:9:43 This data: URL has a line break in its base64 or after it, as a block scalar leaves.',
      'error machine-config/invalid-contents manifest.yaml:9:85 This source is not a well-formed URL.',
      "error machine-config/invalid-contents manifest.yaml:9:111 Ignition's spec 3.2 does not read arn: URLs.",
    ],
    [
      withStorage(
        'files',
        'path: /etc/a, contents: {source: "arn:aws:ec2:::a/b"}, append: [{source: "s3://a/b?versionId="}]',
      ),
      'error machine-config/invalid-contents manifest.yaml:9:43 This ARN does not name an object in S3.',
      'error machine-config/invalid-contents manifest.yaml:9:83 This URL has an empty versionId.',
    ],
    [
      withFile(`path: /etc/a, contents: {httpHeaders: [{value: ""}], verification: {hash: sha256-${'a'.repeat(64)}}}`),
      'error machine-config/invalid-contents manifest.yaml:9:35 spec.config.storage.files[0].contents.httpHeaders cannot be set without an http: or https: source.',
      'error machine-config/invalid-contents manifest.yaml:9:49 spec.config.storage.files[0].contents.httpHeaders[0].name is missing.',
      'error machine-config/invalid-contents manifest.yaml:9:57 spec.config.storage.files[0].contents.httpHeaders[0].value is empty.',
      'error machine-config/invalid-contents manifest.yaml:9:84 There is a hash, but no source to verify.',
    ],
    [
      butaneFile('ignition: {config: {merge: [{}]}}'),
      'error machine-config/invalid-contents node.bu:3:29 ignition.config.merge[0].source is missing.',
    ],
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
  valid: [
    withStorage('files', 'path: /etc/a, contents: {source: "arn:aws:s3:::a/b"}'),
    butaneFile('storage: {files: [{path: /etc/a, overwrite: true, contents: {local: a}}]}'),
  ],
});
