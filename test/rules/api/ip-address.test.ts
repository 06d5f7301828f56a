import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ip-address', {
  example: [
    'error api/ip-address manifest.yaml:6:22 spec.hostAliases[0].ip is "10.0.0.256", but must be an IP address.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Node
metadata: {name: node-1.example.com}
spec: {podCIDR: 10.128.0.0/23--x}
`,
      'error api/ip-address manifest.yaml:4:17 spec.podCIDR is "10.128.0.0/23--x", but must be a CIDR such as 10.0.0.0/16.',
    ],
    [
      `apiVersion: v1
kind: Node
metadata: {name: node-1.example.com}
spec: {podCIDRs: [10.128.0.0/23, fd01::/64, fd01::/64]}
`,
      'error api/ip-address manifest.yaml:4:45 spec.podCIDRs[2] repeats the address family of spec.podCIDRs[1].',
    ],
    [
      `apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: radio-1}
addressType: IPv4
endpoints: [{addresses: [""]}]
`,
      'error api/ip-address manifest.yaml:5:26 endpoints[0].addresses[0] is "", but must be an IPv4 address, as addressType says.',
    ],
  ],
});
