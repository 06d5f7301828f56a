import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-firewall-rule', {
  example: [
    'error talos-config/invalid-firewall-rule patch.yaml:4:50 NetworkRuleConfig.portSelector.ports[1] overlaps 8000-8100.',
  ],
});
