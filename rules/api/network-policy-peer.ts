import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { holds, parseNetwork } from './support/addresses.ts';
import { contrast, networkPolicy } from './support/examples.ts';
import { atLeastOne, pick } from './support/lists.ts';
import { on, refusal, validationOf } from './support/refusal.ts';

export const networkPolicyPeer: Rule = refusal({
  id: 'api/network-policy-peer',
  summary: 'A peer of a NetworkPolicy is empty or contradicts itself.',
  why: 'A peer is either an ipBlock, or pods chosen by selectors. The exceptions of a block are smaller ranges inside it.',
  source: validationOf('networking'),
  help: 'Give the ipBlock an entry of its own, and keep its exceptions inside it.',
  examples: contrast(
    (range) =>
      networkPolicy(`podSelector: {}, ingress: [{from: [{ipBlock: {cidr: 10.0.0.0/16, except: [${range}]}}]}]`),
    '10.1.0.0/24',
    '10.0.1.0/24',
  ),
  checks: [
    on('networking.NetworkPolicyPeer', (peer) => {
      const selectors = pick(peer, 'podSelector', 'namespaceSelector');
      atLeastOne(peer, [...selectors, peer.get('ipBlock')]);
      if (selectors.some(({ isSet }) => isSet)) peer.get('ipBlock').forbid('together with a selector');
    }),
    on('networking.IPBlock', (block) => {
      const whole = parseNetwork(block.value?.cidr ?? '');
      for (const exception of block.each('except')) {
        const part = parseNetwork(exception.value ?? '');
        if (whole && part && !(part.bits > whole.bits && holds(whole, part.address)))
          exception.refuseValue(`must be a smaller range inside ${quote(block.value?.cidr)}`);
      }
    }),
  ],
});
