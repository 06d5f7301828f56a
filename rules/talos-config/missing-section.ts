import type { Rule } from '../../src/core/rule.ts';
import { patched } from './examples.ts';
import { TALOS_REFUSES, V1ALPHA1_SOURCE, validating } from './verdicts.ts';

export const missingSection: Rule = {
  id: 'talos-config/missing-section',
  severity: 'error',
  summary: 'The main document lacks machine, cluster or the endpoint.',
  why: 'No node can be set up without them.',
  source: V1ALPHA1_SOURCE,
  effect: TALOS_REFUSES,
  help: 'Add it. If this file is a patch, give it with --talos-patch.',
  examples: {
    failing: patched('cluster: {controlPlane: {$patch: delete}}'),
    passing: patched('cluster: {clusterName: demo}'),
  },
  check: validating(({ main, machine, cluster }, { refuse }) => {
    const missing =
      main.exists && [machine, cluster, cluster.at('controlPlane.endpoint')].find((field) => !field.exists);
    if (missing) refuse(missing, 'is missing');
  }),
};
