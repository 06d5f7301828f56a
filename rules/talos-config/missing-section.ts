import { defineRule } from '../../src/rule-api/index.ts';
import { onValidation, patched, TALOS_REFUSES, V1ALPHA1_SOURCE } from '../../src/rule-api/talos.ts';

export const missingSection = defineRule({
  id: 'talos-config/missing-section',
  severity: 'error',
  summary: 'The main document lacks machine, cluster or the endpoint.',
  why: 'No node can be set up without them.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Add it. If this file is a patch, give it with --talos-patch.',
  examples: () => ({
    failing: patched('cluster: {controlPlane: {$patch: delete}}'),
    passing: patched('cluster: {clusterName: demo}'),
  }),
  check: onValidation(({ main, machine, cluster }) => {
    const missing =
      main.exists && [machine, cluster, cluster.get('controlPlane.endpoint')].find((field) => !field.exists);
    if (missing) missing.refuse('is missing');
  }),
});
