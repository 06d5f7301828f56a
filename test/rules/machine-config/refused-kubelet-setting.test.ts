import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/refused-kubelet-setting', {
  example: [
    'error machine-config/refused-kubelet-setting manifest.yaml:6:19 The Machine Config Operator does not let a KubeletConfig set clusterDomain.',
  ],
});
