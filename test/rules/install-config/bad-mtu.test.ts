import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-mtu', {
  example: [
    'error install-config/bad-mtu install-config.yaml:6:33 networking.clusterNetworkMTU is 9001, but it must lie between 1000 and 8901.',
  ],
  invalid: [
    [
      configOn('aws', {
        top: 'networking: {clusterNetworkMTU: 8000}\ncompute: [{name: worker}, {name: edge, platform: {aws: {zones: [eu-west-1-a]}}}]',
      }),
      'warning install-config/bad-mtu install-config.yaml:6:33 networking.clusterNetworkMTU is above the 1200 bytes that most edge zones carry.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
networking: {clusterNetworkMTU: 9001}
`,
        },
      },
      'error install-config/not-one-platform install-config.yaml:4:1 platform selects no platform.',
      'error install-config/bad-mtu install-config.yaml:6:14 networking.clusterNetworkMTU is set, but only AWS with OVNKubernetes takes it.',
    ],
  ],
});
