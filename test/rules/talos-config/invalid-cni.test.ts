import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-cni', {
  example: [
    'error talos-config/invalid-cni patch.yaml:1:33 cluster.network.cni.name is "cilium", but must be flannel, custom or none.',
  ],
});
