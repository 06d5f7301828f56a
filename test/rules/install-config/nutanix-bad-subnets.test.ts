import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/nutanix-bad-subnets', {
  example: [
    'error install-config/nutanix-bad-subnets install-config.yaml:4:217 platform.nutanix.subnetUUIDs[1] repeats platform.nutanix.subnetUUIDs[0].',
  ],
  invalid: [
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
    subnetUUIDs: [a, a]
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
        options: { release: '4.16' },
      },
      'error install-config/nutanix-bad-subnets install-config.yaml:8:5 platform.nutanix.subnetUUIDs has 2 entries, but the limit is 1.',
      'error install-config/nutanix-bad-subnets install-config.yaml:8:22 platform.nutanix.subnetUUIDs[1] repeats platform.nutanix.subnetUUIDs[0].',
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
    subnetUUIDs: [""]
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error schema/required install-config.yaml:5:3 platform.nutanix.prismElements is missing, but an install-config needs it.',
      'error install-config/nutanix-bad-subnets install-config.yaml:7:19 platform.nutanix.subnetUUIDs[0] is missing or empty, but a machine needs a subnet.',
    ],
  ],
});
