import type { Rule } from '../../src/core/rule.ts';
import { document, patchedWith } from './examples.ts';
import { TALOS_REFUSES, validating } from './verdicts.ts';

export const invalidFirewallRule: Rule = {
  id: 'talos-config/invalid-firewall-rule',
  severity: 'error',
  summary: 'A NetworkRuleConfig has ports that overlap, or a source with no subnet.',
  why: 'Each port may be named once, and a range runs upwards.',
  source: 'siderolabs/talos pkg/machinery/config/types/network/rule_config.go',
  effect: TALOS_REFUSES,
  help: 'List each port once, and give each source a subnet.',
  examples: patchedWith(
    (value) => document('NetworkRuleConfig', `name: web\nportSelector: {protocol: tcp, ports: [8000-8100, ${value}]}`),
    '8080',
    '443',
  ),
  check: validating((config, { refuse, demand }) => {
    for (const rule of config.documents('NetworkRuleConfig')) {
      for (const source of rule.at('ingress').items) demand(source.at('subnet'));
      const ranges = rule
        .at('portSelector.ports')
        .items.map((field) => {
          const [low = 0, high = low] = field.text.split('-').map(Number);
          return { field, low, high };
        })
        .sort((a, b) => a.low - b.low);
      for (const [index, { field, low, high }] of ranges.entries()) {
        const previous = ranges[index - 1];
        if (low > high) refuse(field, 'runs from a higher port to a lower one');
        else if (previous && low <= previous.high)
          refuse(field, `overlaps ${previous.field.text}`, { given: previous.field });
      }
    }
  }),
};
