import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/even-control-plane', {
  example: [
    'warning talos/even-control-plane cluster.yaml:21:13 TalosControlPlane lab has 2 replicas, and loses its quorum when 1 of them is down.',
  ],
});
