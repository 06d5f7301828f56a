import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/list', {
  example: ['error bootstrap/list manifests/demo.yaml:2:7 Bootstrap cannot create a List.'],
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
          'manifests/a.yaml': `apiVersion: v1
kind: Namespace
metadata: {name: demo}
items: []
`,
        },
      },
      'error bootstrap/list manifests/a.yaml:4:1 This key makes a list of it, which bootstrap cannot create.',
    ],
  ],
});
