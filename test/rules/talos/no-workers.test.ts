import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/no-workers', {
  example: [
    'warning talos/no-workers cluster.yaml:35:13 Cluster lab has no workers, and its control plane is tainted NoSchedule.',
  ],
});
