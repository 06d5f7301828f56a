import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/nearest-release', {
  example: [
    'note schema/nearest-release config.yaml:1:13 OpenShift 4.9 was checked against the nearest schemas, those of Kubernetes 1.29.',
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
        },
        options: { release: '5.1' },
      },
      'note schema/nearest-release install-config.yaml:1:13 OpenShift 5.1 is newer than this preflint, so it was checked as 5.0. The built-in schemas are those of Kubernetes 1.36.',
    ],
  ],
});
