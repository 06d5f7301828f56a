import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, isComputePool, onInstallConfig, poolsOf } from '../../src/rule-api/install-config.ts';
import { KNOWN_RELEASES } from '../../src/rule-api/values.ts';

export const badReplicas = defineRule(INSTALLER, {
  id: 'install-config/bad-replicas',
  summary: 'A pool has a negative number of replicas, or the control plane has none.',
  why: "Only compute pools may be empty. An arbiter's replicas default to 0, so they have to be written.",
  source: 'openshift/installer pkg/types/validation/machinepools.go',
  help: 'Give the control plane 3 replicas, or 1 for a single node.',
  releases: KNOWN_RELEASES,
  examples: () => atTopLevel('controlPlane: {replicas: 0}', 'controlPlane: {replicas: 3}'),
  check: onInstallConfig((config) => {
    for (const pool of poolsOf(config)) pool.get('replicas').mustBeWithin(isComputePool(pool) ? 0 : 1);
  }),
});
