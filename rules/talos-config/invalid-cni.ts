import type { Rule } from '../../src/core/rule.ts';
import { listed } from '../../src/core/wording.ts';
import { isControlPlane } from '../../src/sources/talos/config/machine-config.ts';
import { patchedWith } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

const NAMES = ['flannel', 'custom', 'none'];
const OWNERS = { urls: 'custom', 'flannel.extraArgs': 'flannel' };

export const invalidCni: Rule = {
  id: 'talos-config/invalid-cni',
  severity: 'error',
  summary: 'The CNI is unknown, or has settings of another CNI.',
  why: 'Talos knows flannel, custom and none. It checks this on control planes only.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'For another CNI, set the name to custom with urls, or to none and install it by other means.',
  examples: patchedWith((value) => `cluster: {network: {cni: {name: ${value}}}}`, 'cilium', 'none'),
  check: validatingMain((config, { refuse, demand }) => {
    const cni = config.cluster.at('network.cni');
    if (!cni.exists || !isControlPlane(config)) return;
    const given = cni.at('name');
    demand(given, (name) => NAMES.includes(name), listed(NAMES, 'or'));
    if (!NAMES.includes(given.text)) return;
    for (const [keys, owner] of Object.entries(OWNERS))
      if (given.text !== owner && cni.at(keys).isSet)
        refuse(cni.at(keys), `is only for the CNI named ${owner}`, { given });
  }),
};
