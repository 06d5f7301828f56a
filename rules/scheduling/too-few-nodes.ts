import { ingressController, withExtra } from '../../src/rule-api/examples.ts';
import { counted, defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { countOf, groupsTaking, nodeGroups, type Workload, workloads } from '../../src/rule-api/views.ts';
import { byPlace, staysPending } from './support/effects.ts';

const LOG_LINE = "node(s) didn't match pod anti-affinity rules";

const routers = (count: number): Example => withExtra(ingressController(`replicas: ${count}`));

export const tooFewNodes = defineRule({
  id: 'scheduling/too-few-nodes',
  severity: 'warning',
  summary: 'More replicas have to be on different nodes than there are nodes for them.',
  why: 'A required anti-affinity on the host name allows one pod a node. The router and parts of monitoring have one, and two replicas unless the cluster was generated with a single worker.',
  source:
    'openshift/installer pkg/asset/manifests/topologies.go; openshift/cluster-ingress-operator pkg/operator/controller/ingress/replicas.go',
  effect: staysPending(true, LOG_LINE),
  help: 'Provide more nodes, or ask for fewer replicas.',
  examples: () => ({ failing: routers(4), passing: routers(3) }),
  check: onCluster('install', (cluster, report) => {
    const room = (workload: Workload): number => countOf(groupsTaking(cluster, nodeGroups(cluster) ?? [], workload));
    const crowded = workloads(cluster).flatMap((each): Workload[] => {
      const { spreadAt, replicas } = each;
      return spreadAt && replicas !== 'each node' && room(each) > 0 && room(each) < replicas
        ? [{ ...each, path: spreadAt }]
        : [];
    });
    for (const { first, titles } of byPlace(crowded)) {
      const message = `The ${first.replicas} replicas of ${titles} need a node each, but only ${counted(room(first), 'node')} will take them.`;
      fieldAt(report, first.at, ...first.path).report(message, { effect: staysPending(first.essential, LOG_LINE) });
    }
  }),
});
