import { testRule } from '../../support/rule-tester.ts';

await testRule('api/network-policy-peer', {
  example: [
    'error api/network-policy-peer manifest.yaml:4:82 spec.ingress[0].from[0].ipBlock.except[0] is "10.1.0.0/24", but must be a smaller range inside "10.0.0.0/16".',
  ],
  invalid: [
    [
      `apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: tickets}
spec: {ingress: [{from: [{}]}]}
`,
      'error api/network-policy-peer manifest.yaml:4:26 spec.ingress[0].from[0] needs podSelector, namespaceSelector or ipBlock.',
    ],
    [
      `apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: tickets}
spec: {ingress: [{from: [{ipBlock: {cidr: 10.0.0.0/16}, podSelector: {}}]}]}
`,
      'error api/network-policy-peer manifest.yaml:4:27 spec.ingress[0].from[0].ipBlock cannot be set together with a selector.',
    ],
  ],
});
