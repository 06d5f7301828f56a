import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/gcp-bad-network', {
  example: [
    'error install-config/gcp-bad-network install-config.yaml:4:12 platform.gcp.computeSubnet is missing or empty, but network is set.',
    'error install-config/gcp-bad-network install-config.yaml:4:12 platform.gcp.controlPlaneSubnet is missing or empty, but network is set.',
  ],
  invalid: [
    [
      configOn('gcp', {
        own: 'network: shared\ncontrolPlaneSubnet: masters\ncomputeSubnet: workers\nnetworkProjectID: host',
      }),
      'error install-config/gcp-bad-network install-config.yaml:1:1 credentialsMode is missing, but it must be Manual or Passthrough beside networkProjectID.',
    ],
    [
      configOn('gcp', { own: 'dns: {privateZone: {name: zone}}' }),
      'error install-config/gcp-bad-network install-config.yaml:4:12 platform.gcp.networkProjectID is missing or empty, but dns.privateZone is set.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {gcp: {region: europe-west1, controlPlaneSubnet: masters}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/gcp-bad-network install-config.yaml:4:12 platform.gcp.network is missing or empty, but its subnets or its project are named.',
    ],
  ],
});
