import type { Rule } from '../../src/core/rule.ts';
import { isComputePool, poolsOf } from '../../src/model/install-config/pools.ts';
import { EVERY_RELEASE, refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const badReplicas: Rule = refusal({
  id: 'install-config/bad-replicas',
  summary: 'A pool has a negative number of replicas, or the control plane has none.',
  why: "Only compute pools may be empty. An arbiter's replicas default to 0, so they have to be written.",
  source: 'openshift/installer pkg/types/validation/machinepools.go',
  help: 'Give the control plane 3 replicas, or 1 for a single node.',
  releases: EVERY_RELEASE,
  examples: atTopLevel('controlPlane: {replicas: 0}', 'controlPlane: {replicas: 3}'),
  check(config, { within }) {
    for (const pool of poolsOf(config)) within(pool.replicas, isComputePool(pool) ? 0 : 1);
  },
});
