import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/type', {
  example: [
    'error talos-config/type patch.yaml:1:43 cluster.allowSchedulingOnControlPlanes must be true or false, without quotes.',
  ],
});
