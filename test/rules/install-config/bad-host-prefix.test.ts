import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-host-prefix', {
  example: [
    "error install-config/bad-host-prefix install-config.yaml:6:31 networking.clusterNetwork[0].hostPrefix is missing, but it must be at least the network's own prefix, 14.",
  ],
  invalid: [
    [
      configOn('none', {
        top: "networking: {clusterNetwork: [{cidr: 'fd01::/48', hostPrefix: 60}], serviceNetwork: ['fd02::/112'], machineNetwork: [{cidr: 'fd00::/64'}]}",
      }),
      'error install-config/bad-host-prefix install-config.yaml:6:63 networking.clusterNetwork[0].hostPrefix is 60, but it must be 64 for IPv6.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {aws: {region: eu-west-1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
networking:
  clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}, {cidr: 10.132.0.0/14, hostPrefix: 24}]
`,
        },
      },
      'error install-config/bad-host-prefix install-config.yaml:7:93 networking.clusterNetwork[1].hostPrefix is 24, but it must equal that of the first IPv4 network.',
    ],
  ],
});
