import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-proxy', {
  example: ['error install-config/bad-proxy install-config.yaml:6:20 proxy.httpProxy is not a well-formed http URL.'],
  invalid: [
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {none: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
proxy: {}
`,
        },
      },
      'error install-config/bad-proxy install-config.yaml:6:1 proxy has neither httpProxy nor httpsProxy.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
proxy: {httpProxy: http://172.30.0.9}
`,
        },
      },
      'error install-config/bad-proxy install-config.yaml:6:20 proxy.httpProxy has an address inside the default service network "172.30.0.0/16".',
    ],
  ],
});
