import { configOn } from '../../../src/rule-api/example-builders/install-config.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-cluster-name', {
  example: [
    'error install-config/bad-cluster-name install-config.yaml:3:18 metadata.name is "My_Cluster", but it must consist of lower-case letters, digits, hyphens and dots, with a letter or digit at each end.',
  ],
  invalid: [
    [
      configOn('aws', { top: `metadata: {name: ${'a'.repeat(55)}}` }),
      'error install-config/bad-cluster-name install-config.yaml:3:18 metadata.name is "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", but it must have at most 54 characters.',
    ],
    [
      configOn('vsphere', { top: 'metadata: {name: my.cluster}' }),
      'error install-config/bad-cluster-name install-config.yaml:3:18 metadata.name is "my.cluster", but it must have no dot on vsphere.',
    ],
    [
      {
        files: {
          'install-config.yaml': `apiVersion: v1
baseDomain: example.com
metadata: {name: 70000}
platform: {gcp: {region: europe-west1}}
pullSecret: "{\\"auths\\":{\\"example.com\\":{\\"auth\\":\\"ZGVtbzpkZW1v\\"}}}"
`,
        },
      },
      'error install-config/bad-cluster-name install-config.yaml:3:18 metadata.name is "70000", but it must start with a letter on gcp.',
    ],
  ],
});
