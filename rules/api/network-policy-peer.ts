import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { covers } from '../../src/rule-api/formats.ts';
import { atLeastOne, defineRule, on, pick, quote } from '../../src/rule-api/index.ts';
import { parseNetwork } from './support/addresses.ts';
import { contrast, networkPolicy } from './support/examples.ts';

export const networkPolicyPeer = defineRule(API_SERVER, {
  id: 'api/network-policy-peer',
  summary: 'A peer of a NetworkPolicy is empty or contradicts itself.',
  why: 'A peer is either an ipBlock, or pods chosen by selectors. The exceptions of a block are smaller ranges inside it.',
  source: validationOf('networking'),
  help: 'Give the ipBlock an entry of its own, and keep its exceptions inside it.',
  examples: () =>
    contrast(
      (range) =>
        networkPolicy(`podSelector: {}, ingress: [{from: [{ipBlock: {cidr: 10.0.0.0/16, except: [${range}]}}]}]`),
      '10.1.0.0/24',
      '10.0.1.0/24',
    ),
  check: [
    on('networking.NetworkPolicyPeer', (peer) => {
      const selectors = pick(peer, 'podSelector', 'namespaceSelector');
      atLeastOne(peer, [...selectors, peer.get('ipBlock')]);
      if (selectors.some(({ isSet }) => isSet)) peer.get('ipBlock').forbid('together with a selector');
    }),
    on('networking.IPBlock', (block) => {
      const whole = parseNetwork(block.value?.cidr ?? '');
      for (const exception of block.get('except').items) {
        const part = parseNetwork(exception.value ?? '');
        if (whole && part && !(part.prefix > whole.prefix && covers(whole, part)))
          exception.refuseValue(`must be a smaller range inside ${quote(block.value?.cidr)}`);
      }
    }),
  ],
});
