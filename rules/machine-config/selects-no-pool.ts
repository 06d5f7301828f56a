import { BUILT_IN_POOLS, knowsAllPools, labelsOf, machineObjects, picks } from '../../src/cluster/machine-configs.ts';
import { valueAt } from '../../src/input/json.ts';
import { nameOf } from '../../src/input/manifests.ts';
import { object, withExtra } from '../bootstrap/examples.ts';
import type { Example, Rule } from '../rule.ts';
import { REACHES_NO_NODE } from './outcomes.ts';

const PATH = ['spec', 'machineConfigPoolSelector'];
const POOL_LABEL = 'pools.operator.machineconfiguration.openshift.io';

const builtInLabels = (name: string): Record<string, string> => ({
  [`${POOL_LABEL}/${name}`]: '',
  'machineconfiguration.openshift.io/mco-built-in': '',
  ...(name !== 'worker' && { 'operator.machineconfiguration.openshift.io/required-for-upgrade': '' }),
});

const selecting = (label: string): Example =>
  withExtra(
    object(
      'machineconfiguration.openshift.io/v1',
      'KubeletConfig',
      'name: demo',
      `spec:\n  kubeletConfig: {maxPods: 500}\n  machineConfigPoolSelector: {matchLabels: {${label}}}`,
    ),
  );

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
    const pools = [...BUILT_IN_POOLS.map(builtInLabels), ...machineObjects(cluster, 'MachineConfigPool').map(labelsOf)];
    for (const at of ['KubeletConfig', 'ContainerRuntimeConfig'].flatMap((kind) => machineObjects(cluster, kind))) {
      if (pools.some((labels) => picks(valueAt(at.value, ...PATH), labels))) continue;
      report({ at, path: PATH, part: 'key', message: `No pool has the labels that ${nameOf(at)} selects.` });
    }
  },
};
