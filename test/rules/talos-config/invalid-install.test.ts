import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-install', {
  example: [
    'error talos-config/invalid-install patch.yaml:1:38 machine.install.extraKernelArgs cannot be used while grubUseUKICmdline is true.',
  ],
});
