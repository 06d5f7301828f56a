import { defineRule } from '../../src/rule-api/index.ts';
import { onMainValidation, patched, V1ALPHA1_SOURCE } from '../../src/rule-api/talos.ts';

export const missingToken = defineRule({
  id: 'talos/missing-token',
  severity: 'warning',
  summary: 'A config lacks the token with which the node joins.',
  why: 'talosctl validate does not ask for one. Workers get their Talos certificates with machine.token, and kubelets theirs with cluster.token.',
  source: V1ALPHA1_SOURCE,
  effect: { outcome: 'stall', consequence: 'unless the token is added later, nodes cannot join.' },
  help: 'Generate the config from the secrets of this cluster, or add the token with a patch.',
  examples: () => ({
    failing: patched('machine: {token: {$patch: delete}}'),
    passing: patched('cluster: {token: example}'),
  }),
  check: onMainValidation(({ machine, cluster }) => {
    machine.get('token').need();
    if (cluster.get('ca').exists) cluster.get('token').need();
  }),
});
