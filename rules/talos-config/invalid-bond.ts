import { checkEach, defineRule, pluck } from '../../src/rule-api/index.ts';
import {
  activeInterfacesOf,
  isNonZero,
  onMainValidation,
  patchedWith,
  TALOS_REFUSES,
  V1ALPHA1_SOURCE,
} from '../../src/rule-api/talos.ts';

const WITH_ARP = ['balance-rr', 'active-backup', 'balance-xor', 'broadcast'];
const ADAPTIVE = ['balance-tlb', 'balance-alb'];
const MODES = [...WITH_ARP, '802.3ad', ...ADAPTIVE];

const CHOICES = {
  mode: MODES,
  xmitHashPolicy: ['layer2', 'layer3+4', 'layer2+3', 'encap2+3', 'encap3+4'],
  lacpRate: ['slow', 'fast'],
  arpValidate: ['none', 'active', 'backup', 'all', 'filter', 'filter-active', 'filter-backup'],
  arpAllTargets: ['any', 'all'],
  primaryReselect: ['always', 'better', 'failure'],
  failOverMac: ['none', 'active', 'follow'],
  adSelect: ['stable', 'bandwidth', 'count'],
};

const ONLY_IN: Readonly<Record<string, readonly string[]>> = {
  lacpRate: ['802.3ad'],
  adActorSysPrio: ['802.3ad'],
  adUserPortKey: ['802.3ad'],
  arpValidate: WITH_ARP,
  arpInterval: WITH_ARP,
  primary: ['active-backup', ...ADAPTIVE],
  packetsPerSlave: ['balance-rr'],
  tlbDynamicLb: ADAPTIVE,
};

export const invalidBond = defineRule({
  id: 'talos-config/invalid-bond',
  severity: 'error',
  summary: 'A bond in the main document has an option that its mode does not take.',
  why: 'Talos holds the options to the rules of the Linux bonding driver.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Correct or remove the option, or change the mode.',
  examples: () =>
    patchedWith(
      (value) => `machine: {network: {interfaces: [{interface: bond0, bond: {mode: ${value}, lacpRate: fast}}]}}`,
      'active-backup',
      '802.3ad',
    ),
  check: onMainValidation((config) => {
    checkEach(pluck(activeInterfacesOf(config), 'bond'), (bond) => {
      for (const [key, words] of Object.entries(CHOICES)) bond.get(key).mustBeOneOf(words);
      for (const key of ['arpIPTarget', 'adActorSystem']) bond.get(key).ifSet?.refuse('is not supported');
      const miimon = bond.get('miimon');
      checkEach([bond.get('updelay'), bond.get('downdelay')], (delay) => {
        if (delay.number !== 0 && delay.number % miimon.number !== 0)
          delay.refuse(miimon.number ? 'must be a multiple of miimon' : 'needs miimon', { given: miimon });
      });
      const given = bond.get('mode');
      const mode = given.text || 'balance-rr';
      checkEach(Object.entries(MODES.includes(mode) ? ONLY_IN : {}), ([key, modes]) => {
        const option = bond.get(key);
        const isUsed = key === 'packetsPerSlave' ? option.number > 1 : isNonZero(option);
        if (isUsed && !modes.includes(mode)) option.refuse(`is not available in mode ${mode}`, { given });
      });
    });
  }),
});
