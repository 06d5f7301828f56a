import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-no-proxy', {
  example: [
    'error install-config/bad-no-proxy install-config.yaml:6:57 proxy.noProxy has the item "*.example.com", which is no lower-case domain, IP address or network.',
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
proxy: {httpProxy: http://a, noProxy: "a, b"}
`,
        },
      },
      'error install-config/bad-no-proxy install-config.yaml:6:39 proxy.noProxy has a space in it.',
    ],
  ],
});
