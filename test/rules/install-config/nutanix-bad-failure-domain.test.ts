import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/nutanix-bad-failure-domain', {
  example: [
    'error install-config/nutanix-bad-failure-domain install-config.yaml:4:242 platform.nutanix.failureDomains[0].name is "A", but it must have a lower-case letter or a digit.',
  ],
  invalid: [
    [
      configOn('nutanix', {
        own: 'failureDomains: [{name: a, prismElement: {uuid: a}, subnetUUIDs: [a], storageContainers: [{uuid: a}], dataSourceImages: [{}]}]',
      }),
      'error install-config/nutanix-bad-failure-domain install-config.yaml:4:308 platform.nutanix.failureDomains[0].storageContainers[0].referenceName is missing or empty, but a storage container needs it.',
      'error install-config/nutanix-bad-failure-domain install-config.yaml:4:339 platform.nutanix.failureDomains[0].dataSourceImages[0] has neither a uuid nor a name.',
      'error install-config/nutanix-bad-failure-domain install-config.yaml:4:339 platform.nutanix.failureDomains[0].dataSourceImages[0].referenceName is missing or empty, but an image needs it.',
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
    failureDomains: [{name: a, subnetUUIDs: [a]}]
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/nutanix-bad-failure-domain install-config.yaml:11:22 platform.nutanix.failureDomains[0].prismElement.uuid is missing or empty, but a failure domain needs it.',
    ],
  ],
});
