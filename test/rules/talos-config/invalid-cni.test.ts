import { patched } from '../../../src/rule-api/example-builders/talos.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-cni', {
  example: [
    'error talos-config/invalid-cni patch.yaml:1:33 cluster.network.cni.name is "cilium", but must be flannel, custom or none.',
  ],
  invalid: [
    [
      patched("cluster: {network: {cni: {name: none, urls: ['https://example.com/cni.yaml']}}}"),
      'error talos-config/invalid-cni patch.yaml:1:45 cluster.network.cni.urls is only for the CNI named custom.',
    ],
  ],
});
