import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-mirror', {
  example: [
    'error install-config/bad-mirror install-config.yaml:6:31 imageDigestSources[0].source is "quay.io/a/b:1.0", but it must have no tag or digest.',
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
imageDigestSources: [{source: quay.io/a/b, sourcePolicy: NeverContactSource}]
`,
        },
      },
      'error install-config/bad-mirror install-config.yaml:6:22 imageDigestSources[0].mirrors is missing or empty, but sourcePolicy needs a mirror.',
    ],
  ],
});
