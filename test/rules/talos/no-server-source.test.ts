import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/no-server-source', {
  example: [
    'error talos/no-server-source cluster.yaml:14:20 MetalMachineTemplate lab has neither serverRef nor serverClassRef.',
  ],
});
