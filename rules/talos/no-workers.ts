import { stringAt, valueAt } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { mayShareNamespace, partOf } from '../../src/sources/talos/cluster-api/objects.ts';
import { replicasOf, workerGroupsOf } from '../../src/sources/talos/cluster-api/pools.ts';
import { whereKnown } from '../../src/sources/talos/config/field.ts';
import type { MachineConfig } from '../../src/sources/talos/config/machine-config.ts';
import { hasVariable } from '../../src/sources/talos/variables.ts';
import { isDescribed } from '../../src/sources/talos/versions.ts';
import { type Manifest, nameOf } from '../../src/syntax/manifests.ts';
import { sideroCluster } from './examples.ts';

function isTainted(config: MachineConfig): boolean {
  if (!isDescribed(config.version)) return false;
  const setting = config.cluster.at('allowSchedulingOnControlPlanes');
  return !(setting.exists ? setting : config.cluster.at('allowSchedulingOnMasters')).isTrue;
}

function mayBelong(group: Manifest, cluster: Manifest): boolean {
  const name = stringAt(group.value, 'spec', 'clusterName');
  return (
    (name === cluster.name || hasVariable(name) || hasVariable(cluster.name)) &&
    mayShareNamespace(group.namespace, cluster.namespace)
  );
}

export const noWorkers: Rule = {
  id: 'talos/no-workers',
  severity: 'warning',
  summary: 'A cluster has no workers, and its control plane takes no ordinary pods.',
  why: 'Talos taints control planes unless allowSchedulingOnControlPlanes, or the older allowSchedulingOnMasters, is true. CoreDNS tolerates the taint, so the cluster looks ready.',
  source: 'siderolabs/talos internal/app/machined/pkg/controllers/k8s/node_taint_spec.go',
  effect: {
    outcome: 'late',
    consequence: 'bootstrap ends, but every pod that does not tolerate the taint stays Pending.',
  },
  help: 'Add workers, or patch the control plane with cluster.allowSchedulingOnControlPlanes: true.',
  examples: { failing: sideroCluster({ workers: 0 }), passing: sideroCluster() },
  check({ talos, resources }, report) {
    for (const { owner, cluster, configs, isComplete } of talos?.pools ?? []) {
      if (owner.kind !== 'TalosControlPlane' || !cluster || !isComplete || valueAt(cluster.value, 'spec', 'topology'))
        continue;
      if (!configs.every((config) => whereKnown(() => isTainted(config)))) continue;
      const groups = workerGroupsOf(resources).filter((group) => mayBelong(group, cluster));
      if (groups.some((group) => replicasOf(group) !== 0)) continue;
      const plane = partOf(owner, 'spec', 'controlPlaneConfig');
      const [empty] = groups;
      report({
        ...(empty ? partOf(empty, 'spec', 'replicas') : { ...plane, part: 'key' }),
        message: `${nameOf(cluster)} has no workers${empty ? '' : ' among these files'}, and its control plane is tainted NoSchedule.`,
        related: empty
          ? [{ ...plane, part: 'key', message: 'Nothing here allows scheduling on the control plane.' }]
          : [],
      });
    }
  },
};
