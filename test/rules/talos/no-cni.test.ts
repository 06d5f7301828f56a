import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/no-cni', {
  example: [
    'note talos/no-cni patch.yaml:1:33 cluster.network.cni.name is none, and the config has no manifest that could bring one.',
  ],
});
