import type { Example, Rule } from '../../src/core/rule.ts';
import { knowsAllPools, machineObjects } from '../../src/model/views/machine-configs.ts';
import { POOL_LABEL, POOL_SELECTOR, poolsSelectedBy } from '../../src/model/views/machine-pools.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { withExtra } from '../bootstrap/examples.ts';
import { kubeletConfig } from './examples.ts';
import { REACHES_NO_NODE } from './outcomes.ts';

const selecting = (label: string): Example => withExtra(kubeletConfig('maxPods: 500', { label }));

export const selectsNoPool: Rule = {
  id: 'machine-config/selects-no-pool',
  severity: 'warning',
  summary: 'A KubeletConfig or ContainerRuntimeConfig selects no pool of the install.',
  why: 'The selector goes by the labels of the pool, not of its nodes. Guides often use a label that you first have to put on the pool.',
  source: 'openshift/machine-config-operator pkg/controller/kubelet-config/kubelet_config_bootstrap.go',
  effect: { ...REACHES_NO_NODE, logLine: 'could not find any MachineConfigPool set for' },
  help: `Select ${POOL_LABEL}/worker: "", or the same with /master.`,
  examples: { failing: selecting('custom-kubelet: large'), passing: selecting(`${POOL_LABEL}/worker: ""`) },
  check(cluster, report) {
    if (!knowsAllPools(cluster)) return;
    for (const at of ['KubeletConfig', 'ContainerRuntimeConfig'].flatMap((kind) => machineObjects(cluster, kind))) {
      if (poolsSelectedBy(cluster, at).length > 0) continue;
      report({ at, path: POOL_SELECTOR, part: 'key', message: `No pool has the labels that ${nameOf(at)} selects.` });
    }
  },
};
