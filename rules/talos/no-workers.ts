import { defineRule, whereKnown } from '../../src/rule-api/index.ts';
import {
  isDescribed,
  type MachineConfig,
  mayShareNamespace,
  onTalos,
  replicasOf,
  workerGroupsOf,
} from '../../src/rule-api/talos.ts';
import { hasVariable, stringAt, valueAt } from '../../src/rule-api/values.ts';
import { nameOf, type ReadableObject } from '../../src/rule-api/views.ts';
import { sideroCluster } from './support/examples.ts';

function isTainted(config: MachineConfig): boolean {
  if (!isDescribed(config.version)) return false;
  const setting = config.cluster.get('allowSchedulingOnControlPlanes');
  return !(setting.exists ? setting : config.cluster.get('allowSchedulingOnMasters')).isTrue;
}

function mayBelong(group: ReadableObject, cluster: ReadableObject): boolean {
  const name = stringAt(group.value, 'spec', 'clusterName');
  return (
    (name === cluster.name || hasVariable(name) || hasVariable(cluster.name)) &&
    mayShareNamespace(group.namespace, cluster.namespace)
  );
}

export const noWorkers = defineRule({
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
  examples: () => ({ failing: sideroCluster({ workers: 0 }), passing: sideroCluster() }),
  check: onTalos((talos, { resources }) => {
    for (const { owner, cluster, configs, isComplete } of talos.pools ?? []) {
      if (owner.kind !== 'TalosControlPlane' || !cluster || !isComplete || valueAt(cluster.value, 'spec', 'topology'))
        continue;
      if (!configs.every((config) => whereKnown(() => isTainted(config)))) continue;
      const groups = workerGroupsOf(resources).filter((group) => mayBelong(group, cluster));
      if (groups.some((group) => replicasOf(group) !== 0)) continue;
      const plane = owner.get('spec.controlPlaneConfig');
      const [empty] = groups;
      const message = `${nameOf(cluster)} has no workers${empty ? '' : ' among these files'}, and its control plane is tainted NoSchedule.`;
      const related = [
        { ...plane.related('Nothing here allows scheduling on the control plane.'), part: 'key' as const },
      ];
      if (empty) empty.get('spec.replicas').report(message, { related });
      else plane.report(message, { part: 'key' });
    }
  }),
});
