import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/not-an-object', {
  example: [
    'error schema/not-an-object manifest.yaml:1:1 This document has no apiVersion, so it is not a Kubernetes object.',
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
          'manifests/a.yaml': `{}
`,
        },
      },
      'error schema/not-an-object manifests/a.yaml:1:1 This document has no apiVersion or kind, so it is not a Kubernetes object.',
    ],
  ],
});
