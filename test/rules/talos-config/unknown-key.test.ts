import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/unknown-key', {
  example: ['error talos-config/unknown-key patch.yaml:1:11 cluster has no key "allowSchedulingOnControlPlane".'],
});
