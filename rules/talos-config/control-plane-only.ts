import type { Rule } from '../../src/core/rule.ts';
import { interfacesOf, isWorker, withVlans } from '../../src/sources/talos/config/machine-config.ts';
import { patched } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validatingMain } from './verdicts.ts';

export const controlPlaneOnly: Rule = {
  id: 'talos-config/control-plane-only',
  severity: 'error',
  summary: 'A worker has what only a control plane may have.',
  why: 'A worker holds no key of an authority, runs no etcd and takes no shared IP. A machine with no type is a worker.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Remove it, or apply this patch to control planes only.',
  examples: { failing: patched('machine: {type: worker}'), passing: patched('machine: {type: init}') },
  check: validatingMain((config, { refuse }) => {
    if (!isWorker(config)) return;
    const { machine, cluster } = config;
    const fields = [
      machine.at('ca.key'),
      cluster.at('ca.key'),
      cluster.at('etcd'),
      machine.at('features.kubernetesTalosAPIAccess.enabled'),
      ...withVlans(interfacesOf(config)).map((link) => link.at('vip')),
    ];
    for (const field of fields)
      if (field.isKnown && field.isSet)
        refuse(field, 'is only for control planes, and this is a worker', { given: machine.at('type') });
  }),
};
