import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/ignored-file', {
  example: [
    'error bootstrap/ignored-file manifests/demo/namespace.yaml:1:1 The installer does not look into subfolders, so it never reads this file.',
  ],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
          'openshift/.a.yaml': `apiVersion: v1
kind: Namespace
metadata: {name: demo}
`,
        },
      },
      'error bootstrap/ignored-file openshift/.a.yaml:1:1 This file is never used: bootstrap copies openshift/*, which skips hidden files.',
    ],
  ],
});
