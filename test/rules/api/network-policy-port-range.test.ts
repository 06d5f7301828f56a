import { testRule } from '../../support/rule-tester.ts';

await testRule('api/network-policy-port-range', {
  example: [
    'error api/network-policy-port-range manifest.yaml:4:66 spec.ingress[0].ports[0].endPort is 80, but must be from 8000 to 65535.',
  ],
  invalid: [
    [
      `apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: tickets}
spec: {ingress: [{ports: [{endPort: 8100}]}]}
`,
      'error api/network-policy-port-range manifest.yaml:4:37 spec.ingress[0].ports[0].endPort cannot be set unless port is a number.',
    ],
  ],
});
