import { defineRule, pluck } from '../../src/rule-api/index.ts';
import {
  interfacesOf,
  isNonZero,
  isWorker,
  onMainValidation,
  patched,
  TALOS_REFUSES,
  V1ALPHA1_SOURCE,
  withVlans,
} from '../../src/rule-api/talos.ts';

export const controlPlaneOnly = defineRule({
  id: 'talos-config/control-plane-only',
  severity: 'error',
  summary: 'A worker has what only a control plane may have.',
  why: 'A worker holds no key of an authority, runs no etcd and takes no shared IP. A machine with no type is a worker.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Remove it, or apply this patch to control planes only.',
  examples: () => ({ failing: patched('machine: {type: worker}'), passing: patched('machine: {type: init}') }),
  check: onMainValidation((config) => {
    if (!isWorker(config)) return;
    const { machine, cluster } = config;
    const fields = [
      machine.get('ca.key'),
      cluster.get('ca.key'),
      cluster.get('etcd'),
      machine.get('features.kubernetesTalosAPIAccess.enabled'),
      ...pluck(withVlans(interfacesOf(config)), 'vip'),
    ];
    for (const field of fields)
      if (field.isKnown && isNonZero(field))
        field.refuse('is only for control planes, and this is a worker', { given: machine.get('type') });
  }),
});
