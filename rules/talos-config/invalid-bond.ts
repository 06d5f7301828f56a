import type { Rule } from '../../src/core/rule.ts';
import { activeInterfacesOf } from '../../src/sources/talos/config/machine-config.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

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

export const invalidBond: Rule = {
  id: 'talos-config/invalid-bond',
  severity: 'error',
  summary: 'A bond in the main document has an option that its mode does not take.',
  why: 'Talos holds the options to the rules of the Linux bonding driver.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Correct or remove the option, or change the mode.',
  examples: patchedWith(
    (value) => `machine: {network: {interfaces: [{interface: bond0, bond: {mode: ${value}, lacpRate: fast}}]}}`,
    'active-backup',
    '802.3ad',
  ),
  check: validatingMain((config, { refuse, allowOneOf }) => {
    for (const bond of activeInterfacesOf(config).map((device) => device.at('bond'))) {
      for (const [key, words] of Object.entries(CHOICES)) allowOneOf(bond.at(key), words);
      for (const key of ['arpIPTarget', 'adActorSystem'])
        if (bond.at(key).isSet) refuse(bond.at(key), 'is not supported');
      const miimon = bond.at('miimon');
      for (const delay of [bond.at('updelay'), bond.at('downdelay')])
        if (delay.isSet && delay.number % miimon.number !== 0)
          refuse(delay, miimon.isSet ? 'must be a multiple of miimon' : 'needs miimon', { given: miimon });
      const given = bond.at('mode');
      const mode = given.text || 'balance-rr';
      for (const [key, modes] of Object.entries(MODES.includes(mode) ? ONLY_IN : {})) {
        const option = bond.at(key);
        const isUsed = key === 'packetsPerSlave' ? option.number > 1 : option.isSet;
        if (isUsed && !modes.includes(mode)) refuse(option, `is not available in mode ${mode}`, { given });
      }
    }
  }),
};
