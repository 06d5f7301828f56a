import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/control-plane-only', {
  example: [
    'error talos-config/control-plane-only patch.yaml:1:17 machine.ca.key is only for control planes, and this is a worker.',
  ],
});
