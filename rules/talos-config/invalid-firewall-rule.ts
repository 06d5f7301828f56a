import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { document, onValidation, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

export const invalidFirewallRule = defineRule({
  id: 'talos-config/invalid-firewall-rule',
  severity: 'error',
  summary: 'A NetworkRuleConfig has ports that overlap, or a source with no subnet.',
  why: 'Each port may be named once, and a range runs upwards.',
  source: 'siderolabs/talos pkg/machinery/config/types/network/rule_config.go',
  effect: TALOS_REFUSES,
  help: 'List each port once, and give each source a subnet.',
  examples: () =>
    patchedWith(
      (value) =>
        document('NetworkRuleConfig', `name: web\nportSelector: {protocol: tcp, ports: [8000-8100, ${value}]}`),
      '8080',
      '443',
    ),
  check: onValidation((config) => {
    checkEach(config.documents('NetworkRuleConfig'), (rule) => {
      for (const source of rule.get('ingress').knownItems) source.get('subnet').need();
      const ranges = rule
        .get('portSelector.ports')
        .knownItems.map((field) => {
          const [low = 0, high = low] = field.text.split('-').map(Number);
          return { field, low, high };
        })
        .sort((a, b) => a.low - b.low);
      checkEach(ranges.entries(), ([index, { field, low, high }]) => {
        const previous = ranges[index - 1];
        if (low > high) field.refuse('runs from a higher port to a lower one');
        else if (previous && low <= previous.high)
          field.refuse(`overlaps ${previous.field.text}`, { given: previous.field });
      });
    });
  }),
});
