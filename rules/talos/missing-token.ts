import type { Rule } from '../../src/core/rule.ts';
import { patched } from '../talos-config/examples.ts';
import { V1ALPHA1_SOURCE, validatingMain } from '../talos-config/verdicts.ts';

export const missingToken: Rule = {
  id: 'talos/missing-token',
  severity: 'warning',
  summary: 'A config lacks the token with which the node joins.',
  why: 'talosctl validate does not ask for one. Workers get their Talos certificates with machine.token, and kubelets theirs with cluster.token.',
  source: V1ALPHA1_SOURCE,
  effect: { outcome: 'stall', consequence: 'unless the token is added later, nodes cannot join.' },
  help: 'Generate the config from the secrets of this cluster, or add the token with a patch.',
  examples: { failing: patched('machine: {token: {$patch: delete}}'), passing: patched('cluster: {token: example}') },
  check: validatingMain(({ machine, cluster }, { demand }) => {
    demand(machine.at('token'));
    if (cluster.at('ca').exists) demand(cluster.at('token'));
  }),
};
