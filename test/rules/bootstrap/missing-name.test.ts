import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/missing-name', {
  example: [
    'error bootstrap/missing-name manifests/demo.yaml:3:26 Bootstrap needs a name, and generateName gives none.',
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
          'manifests/calico.yaml': `apiVersion: operator.tigera.io/v1
kind: Installation
`,
        },
      },
      'error bootstrap/missing-name manifests/calico.yaml:1:1 This Installation has no name that bootstrap can look up.',
    ],
  ],
});
