import { checkEach, defineRule, listed } from '../../src/rule-api/index.ts';
import {
  isControlPlane,
  onMainValidation,
  patchedWith,
  TALOS_REFUSES,
  V1ALPHA1_SOURCE,
} from '../../src/rule-api/talos.ts';

const NAMES = ['flannel', 'custom', 'none'];
const OWNERS = { urls: 'custom', 'flannel.extraArgs': 'flannel' };

export const invalidCni = defineRule({
  id: 'talos-config/invalid-cni',
  severity: 'error',
  summary: 'The CNI is unknown, or has settings of another CNI.',
  why: 'Talos knows flannel, custom and none. It checks this on control planes only.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'For another CNI, set the name to custom with urls, or to none and install it by other means.',
  examples: () => patchedWith((value) => `cluster: {network: {cni: {name: ${value}}}}`, 'cilium', 'none'),
  check: onMainValidation((config) => {
    const cni = config.cluster.get('network.cni');
    if (!cni.exists || !isControlPlane(config)) return;
    const given = cni.get('name');
    given.expect((name) => NAMES.includes(name), `be ${listed(NAMES, 'or')}`);
    if (!NAMES.includes(given.text)) return;
    checkEach(Object.entries(OWNERS), ([keys, owner]) => {
      if (given.text !== owner && cni.get(keys).isSet)
        cni.get(keys).refuse(`is only for the CNI named ${owner}`, { given });
    });
  }),
});
