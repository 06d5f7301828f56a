import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/ip-families-mismatch', {
  example: [
    'error install-config/ip-families-mismatch install-config.yaml:6:1 networking.clusterNetwork has only IPv4, but the service networks make this a dual stack.',
    'error install-config/ip-families-mismatch install-config.yaml:6:1 networking.machineNetwork has only IPv4, but the service networks make this a dual stack.',
  ],
  invalid: [
    [
      configOn('none', { top: 'networking: {serviceNetwork: [172.30.0.0/16, 172.31.0.0/16]}' }),
      'error install-config/ip-families-mismatch install-config.yaml:6:14 networking.serviceNetwork has 2 entries, but the limit is 1.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {none: {}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
networking: {machineNetwork: [{cidr: 10.0.0.0/16}, {}], serviceNetwork: [fd02::/112, 172.30.0.0/16]}
`,
        },
        options: { release: '4.18' },
      },
      'error install-config/ip-families-mismatch install-config.yaml:6:1 networking.clusterNetwork has only IPv4, but the service networks make this a dual stack.',
      'error install-config/ip-families-mismatch install-config.yaml:6:57 networking.serviceNetwork starts with IPv6, but platform none wants IPv4 first.',
    ],
  ],
});
