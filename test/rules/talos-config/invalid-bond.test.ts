import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-bond', {
  example: [
    'error talos-config/invalid-bond patch.yaml:1:91 machine.network.interfaces[0].bond.lacpRate is not available in mode active-backup.',
  ],
});
