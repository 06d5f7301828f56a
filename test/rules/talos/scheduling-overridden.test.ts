import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/scheduling-overridden', {
  example: [
    'warning talos/scheduling-overridden patch.yaml:1:37 cluster.allowSchedulingOnMasters is ignored, since allowSchedulingOnControlPlanes is false.',
  ],
});
