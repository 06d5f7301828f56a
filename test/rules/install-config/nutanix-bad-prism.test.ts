import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/nutanix-bad-prism', {
  example: [
    'error install-config/nutanix-bad-prism install-config.yaml:4:149 platform.nutanix.prismElements[0].endpoint.port is missing, but it must lie between 1 and 65535.',
  ],
  invalid: [
    [
      configOn('nutanix', {
        own: `prismElements: [${many(2, (n) => `{uuid: u${n}, endpoint: {address: pe.example.com, port: 9440}}`)}]`,
      }),
      'error install-config/nutanix-bad-prism install-config.yaml:4:123 platform.nutanix.prismElements has 2 entries, but the limit is 1.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform: {nutanix: {prismCentral: {username: admin, password: example}, subnetUUIDs: [a]}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error schema/required install-config.yaml:4:12 platform.nutanix.prismElements is missing, but an install-config needs it.',
      'error install-config/nutanix-bad-prism install-config.yaml:4:22 platform.nutanix.prismCentral.endpoint.address is missing, but it must be an IP address or a lower-case host name, with no scheme or port.',
      'error install-config/nutanix-bad-prism install-config.yaml:4:22 platform.nutanix.prismCentral.endpoint.port is missing, but it must lie between 1 and 65535.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: demo}
platform:
  nutanix:
    prismCentral: {endpoint: {address: pc.example.com, port: 9440}, username: admin, password: example}
    prismElements: [{uuid: a, endpoint: {address: pe.example.com, port: 9440}}]
    subnetUUIDs: [a]
    apiVIPs: [10.0.0.5]
    ingressVIPs: [10.0.0.6]
    prismAPICallTimeout: 0
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/nutanix-bad-prism install-config.yaml:11:26 platform.nutanix.prismAPICallTimeout is 0, but it must be at least 1.',
    ],
  ],
});
