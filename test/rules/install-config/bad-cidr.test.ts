import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-cidr', {
  example: [
    'error install-config/bad-cidr install-config.yaml:6:38 networking.machineNetwork[0].cidr is "10.0.0.1/16", but it must have no host bits set.',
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
networking: {machineNetwork: [{cidr: 0.0.0.0/0}]}
`,
        },
      },
      'error install-config/bad-cidr install-config.yaml:6:38 networking.machineNetwork[0].cidr is "0.0.0.0/0", but it must have an address that is not all zeros.',
    ],
  ],
});
