import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-component', {
  example: [
    'error talos-config/invalid-component patch.yaml:1:35 machine.kubelet.extraConfig.port is set by Talos, and cannot be overridden.',
  ],
});
