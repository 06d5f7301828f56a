import { sourceInstall, workload } from '../../src/rule-api/examples.ts';
import { counted, defineRule, type Example, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import {
  countOf,
  groupsTaking,
  isLabelUnknown,
  type NodeGroup,
  nodeGroups,
  type Workload,
  workloads,
} from '../../src/rule-api/views.ts';
import { staysPending } from './support/effects.ts';

const LOG_LINE = "node(s) didn't have free ports for the requested pod ports";

/** The pods that want one port, and the nodes that would take any of them. */
interface Demand {
  first: Workload;
  pods: number;
  groups: Set<NodeGroup>;
}

const onPort = (name: string, port: number): string =>
  workload('DaemonSet', name, { container: `ports: [{containerPort: 80, hostPort: ${port}}]` });

const twoAgents = (second: number): Example =>
  sourceInstall('', { 'manifests/a.yaml': onPort('a', 9200), 'manifests/b.yaml': onPort('b', second) });

export const hostPortClash = defineRule({
  id: 'scheduling/host-port-clash',
  severity: 'warning',
  summary: 'More pods want a host port than there are nodes for them.',
  why: 'A node has each port once. On platforms without a cloud load balancer, every router takes 80, 443 and 1936.',
  source: 'kubernetes/kubernetes pkg/scheduler/framework/plugins/nodeports',
  effect: staysPending(false, LOG_LINE),
  help: 'Use another port, fewer replicas, or nodes of its own.',
  examples: () => ({ failing: twoAgents(9200), passing: twoAgents(9201) }),
  check: onCluster('install', (cluster, report) => {
    const demands = new Map<string, Demand>();
    for (const each of workloads(cluster).filter(({ hostPorts }) => hostPorts.length > 0)) {
      const { at, title, replicas, alternatives, hostPorts, spreadAt } = each;
      const groups = groupsTaking(cluster, nodeGroups(cluster) ?? [], each);
      const isUnclear = replicas === 'each node' && alternatives.flat().some(({ key }) => isLabelUnknown(cluster, key));
      const pods = replicas === 'each node' ? countOf(groups) : replicas;
      // Pods that no node takes, or that keep apart anyway, are the other rules' business.
      if (isUnclear || groups.length === 0 || (spreadAt && pods > countOf(groups))) continue;
      for (const [port, path] of new Map(hostPorts.map((one) => [one.port, one.path]))) {
        const before = demands.get(port) ?? { first: each, pods: 0, groups: new Set() };
        const demand = { ...before, pods: before.pods + pods, groups: new Set([...before.groups, ...groups]) };
        const nodes = countOf(demand.groups);
        if (demand.pods <= nodes) {
          demands.set(port, demand);
          continue;
        }
        const rival = before.first === each ? undefined : before.first;
        const message = `${demand.pods} pods of ${title}${rival ? ` and ${rival.title}` : ''} want host port ${port}, but only ${counted(nodes, 'node')} will take them.`;
        fieldAt(report, at, ...path).report(message, {
          effect: staysPending(demand.first.essential, LOG_LINE),
          related: rival && [
            {
              at: rival.at,
              path: rival.hostPorts.find((one) => one.port === port)?.path ?? [],
              message: 'The other claim.',
            },
          ],
        });
        break;
      }
    }
  }),
});
