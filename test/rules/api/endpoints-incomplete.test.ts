import { manifest } from '../../../src/rule-api/example-builders/manifests.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/endpoints-incomplete', {
  example: ['error api/endpoints-incomplete manifest.yaml:4:11 subsets[0] needs addresses or notReadyAddresses.'],
  invalid: [
    [
      manifest(
        'discovery.k8s.io/v1',
        'EndpointSlice',
        'addressType: IPv4\nendpoints: [{addresses: [10.0.0.5], hints: {forZones: [{name: a}, {name: a}], forNodes: [{name: b}, {name: b}]}}]',
      ),
      'error api/endpoints-incomplete manifest.yaml:5:74 endpoints[0].hints.forZones[1].name repeats the value "a" of endpoints[0].hints.forZones[0].name.',
      'error api/endpoints-incomplete manifest.yaml:5:108 endpoints[0].hints.forNodes[1].name repeats the value "b" of endpoints[0].hints.forNodes[0].name.',
    ],
    [
      manifest(
        'discovery.k8s.io/v1',
        'EndpointSlice',
        `addressType: IPv4\nendpoints: [{addresses: [10.0.0.5], hints: {forZones: [${many(9, (n) => `{name: z${n}}`)}]}}]`,
      ),
      'error api/endpoints-incomplete manifest.yaml:5:45 endpoints[0].hints.forZones has 9 entries, but can have at most 8.',
    ],
    [
      `apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: radio-1}
addressType: IPv4
endpoints: [{addresses: [10.0.0.21], hints: {forZones: [{name: ..a}]}}]
`,
      'error api/endpoints-incomplete manifest.yaml:5:64 endpoints[0].hints.forZones[0].name is "..a", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: radio-1}
addressType: IPv4
endpoints: [{addresses: [10.0.0.21], hints: {forNodes: [{}]}}]
`,
      'error api/endpoints-incomplete manifest.yaml:5:57 endpoints[0].hints.forNodes[0].name is "", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
  ],
});
