import { withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, type Example } from '../../src/rule-api/index.ts';
import { knowsAllPools, nameOf, POOL_LABEL, poolsSelectedBy } from '../../src/rule-api/views.ts';
import { onMachineObjects } from './support/checks.ts';
import { REACHES_NO_NODE } from './support/effects.ts';
import { kubeletConfig } from './support/examples.ts';

const selecting = (label: string): Example => withExtra(kubeletConfig('maxPods: 500', { label }));

export const selectsNoPool = defineRule({
  id: 'machine-config/selects-no-pool',
  severity: 'warning',
  summary: 'A KubeletConfig or ContainerRuntimeConfig selects no pool of the install.',
  why: 'The selector goes by the labels of the pool, not of its nodes. Guides often use a label that you first have to put on the pool.',
  source: 'openshift/machine-config-operator pkg/controller/kubelet-config/kubelet_config_bootstrap.go',
  effect: { ...REACHES_NO_NODE, logLine: 'could not find any MachineConfigPool set for' },
  help: `Select ${POOL_LABEL}/worker: "", or the same with /master.`,
  examples: () => ({ failing: selecting('custom-kubelet: large'), passing: selecting(`${POOL_LABEL}/worker: ""`) }),
  check: ['KubeletConfig', 'ContainerRuntimeConfig'].map((kind) =>
    onMachineObjects(kind, (config, cluster) => {
      if (knowsAllPools(cluster) && poolsSelectedBy(cluster, config).length === 0)
        config
          .get('spec.machineConfigPoolSelector')
          .report(`No pool has the labels that ${nameOf(config)} selects.`, { part: 'key' });
    }),
  ),
});
