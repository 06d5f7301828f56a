import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/overlapping-subnets', {
  example: [
    'warning talos/overlapping-subnets patch.yaml:1:34 cluster.network.podSubnets[0] is 10.96.0.0/16, which overlaps 10.96.0.0/12 of cluster.network.serviceSubnets.',
  ],
});
