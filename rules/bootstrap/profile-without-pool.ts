import { RENDER_DIES } from '../../src/rule-api/effects.ts';
import { performanceProfile, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, listed, onCluster, type Problem, quote } from '../../src/rule-api/index.ts';
import {
  installResources,
  isRenderedProfile,
  knowsAllPools,
  nameOf,
  performanceProfiles,
  poolsOfProfile,
} from '../../src/rule-api/views.ts';

const AMBIGUOUS: Partial<Problem> = {
  help: 'Select the label of one pool only.',
  effect: { ...RENDER_DIES, logLine: 'more than one MCP found that matches performance profile node selector' },
};

const tuning = (role: string): Example => withExtra(performanceProfile('reserved: 0-3, isolated: 4-31', role));

export const profileWithoutPool = defineRule({
  id: 'bootstrap/profile-without-pool',
  severity: 'error',
  summary: 'The nodes of a PerformanceProfile belong to no pool of the install, or to several.',
  why: "A running cluster waits for the pool, but the render step needs exactly one whose node selector takes the profile's labels. The masters' pool selects the role master, not control-plane.",
  source: 'openshift/cluster-node-tuning-operator pkg/performanceprofile/cmd/render/render.go',
  releases: { from: '4.16' },
  effect: { ...RENDER_DIES, logLine: 'no MCP found that matches performance profile node selector' },
  help: 'Add a MachineConfigPool for those nodes, or select the role master or worker.',
  examples: () => ({ failing: tuning('worker-cnf'), passing: tuning('worker') }),
  check: onCluster('install', (cluster) => {
    if (!knowsAllPools(cluster)) return;
    for (const at of performanceProfiles(cluster).filter(isRenderedProfile)) {
      const pools = [...new Set(poolsOfProfile(cluster, at).map(({ name }) => quote(name)))];
      if (pools.length === 1 || !installResources(cluster).includes(at)) continue;
      const takers = pools.length === 0 ? 'No pool takes' : `The pools ${listed(pools)} each take`;
      at.get('spec.nodeSelector').report(`${takers} the nodes that ${nameOf(at)} selects.`, {
        part: 'key',
        ...(pools.length > 0 && AMBIGUOUS),
      });
    }
  }),
});
