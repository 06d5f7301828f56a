import { testRule } from '../../support/rule-tester.ts';

await testRule('scheduling/no-workers', {
  example: [
    'warning scheduling/no-workers manifests/cluster-scheduler-02-config.yml:4:28 The cluster has no workers and its masters keep the taint node-role.kubernetes.io/master:NoSchedule, so no node can run the router unless you add workers by hand.',
  ],
});
