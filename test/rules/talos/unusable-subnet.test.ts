import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/unusable-subnet', {
  example: [
    'error talos/unusable-subnet patch.yaml:1:34 cluster.network.podSubnets[0] is "10.244.0.0", but must be a subnet with a prefix length.',
  ],
  invalid: [
    [
      `cluster:
  id: made-up
  secret: made-up
  controlPlane: {endpoint: https://192.0.2.10:6443}
  network: {serviceSubnets: [Bad_x]}
  discovery: {enabled: true}
`,
      'error talos/unusable-subnet manifest.yaml:5:30 cluster.network.serviceSubnets[0] is "Bad_x", but must be a subnet with a prefix length, and at least 16 addresses.',
    ],
  ],
});
