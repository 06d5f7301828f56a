import { parseCidr } from '../../src/core/go/network.ts';
import { listAt, type Path, stringAt, valueAt } from '../../src/core/json.ts';
import type { Example, Problem, Rule } from '../../src/core/rule.ts';
import { listed, quote } from '../../src/core/wording.ts';
import type { Cluster, Resource } from '../../src/model/cluster.ts';
import { installResources } from '../../src/model/views/install-files.ts';
import { podNetwork } from '../../src/model/views/pod-network.ts';
import { podContainers } from '../../src/model/views/pods.ts';
import { sourceInstall } from '../../src/rule-api/examples.ts';
import { groupKindOf } from '../../src/syntax/manifests.ts';
import { object } from '../bootstrap/examples.ts';
import { NO_POD_NETWORK } from './plugin-effects.ts';
import { CALICO } from './plugin-examples.ts';

interface Pool {
  at: Resource;
  /** To one range, or to several with spaces between. */
  path: Path;
  /** Only Calico's operator compares its pools with the cluster's. */
  isChecked?: boolean;
}

const UNCHECKED: Partial<Problem> = {
  severity: 'warning',
  effect: {
    outcome: 'late',
    consequence:
      'pods get addresses that the rest of the cluster does not take for pod addresses, as in proxy settings and masquerading.',
  },
};

const itemsAt = (at: Resource, path: Path, ...rest: Path): Path[] =>
  listAt(at.value, ...path).map((_, index) => [...path, index, ...rest]);

function ciliumPools(at: Resource): Path[] {
  return [
    ['spec', 'ipam'],
    ['spec', 'cilium', 'ipam'],
  ]
    .filter((ipam) => (stringAt(at.value, ...ipam, 'mode') ?? 'cluster-pool') === 'cluster-pool')
    .flatMap((ipam) =>
      ['clusterPoolIPv4PodCIDR', 'clusterPoolIPv6PodCIDR'].flatMap((field) => [
        [...ipam, 'operator', field],
        [...ipam, 'operator', `${field}List`],
        ...itemsAt(at, [...ipam, 'operator', `${field}List`]),
      ]),
    );
}

function poolsIn(at: Resource): Pool[] {
  const kind = groupKindOf(at);
  if (
    kind === 'Installation.operator.tigera.io' &&
    (stringAt(at.value, 'spec', 'cni', 'type') ?? 'Calico') === 'Calico'
  )
    return itemsAt(at, ['spec', 'calicoNetwork', 'ipPools'], 'cidr').map((path) => ({ at, path, isChecked: true }));
  if (kind === 'CiliumConfig.cilium.io') return ciliumPools(at).map((path) => ({ at, path }));
  if (
    kind === 'ConfigMap' &&
    at.name === 'cilium-config' &&
    (valueAt(at.value, 'data', 'ipam') ?? 'cluster-pool') === 'cluster-pool'
  )
    return ['ipv4', 'ipv6'].map((family) => ({ at, path: ['data', `cluster-pool-${family}-cidr`] }));
  return [];
}

const calicoNodePools = (cluster: Cluster): Pool[] =>
  podContainers(cluster).flatMap(({ pod, path, container: { env = [] } }) =>
    env.flatMap(({ name = '' }, index) =>
      /^CALICO_IPV[46]POOL_CIDR$/.test(name) ? [{ at: pod.owner, path: [...path, 'env', index, 'value'] }] : [],
    ),
  );

function contains(range: string, pool: string): boolean {
  const [outer, inner] = [parseCidr(range), parseCidr(pool)];
  return (
    inner !== undefined && outer?.family === inner.family && outer.first <= inner.first && inner.last <= outer.last
  );
}

const calicoOn = (cidr: string): Example =>
  sourceInstall(CALICO, {
    'manifests/installation.yaml': object(
      'operator.tigera.io/v1',
      'Installation',
      'name: default',
      `spec: {calicoNetwork: {ipPools: [{cidr: ${cidr}}]}}`,
    ),
  });

export const pluginPoolOutsideClusterNetwork: Rule = {
  id: 'network/plugin-pool-outside-cluster-network',
  severity: 'error',
  summary: 'An address pool of Calico or Cilium lies outside the cluster network.',
  why: "Both come with a stock range that is not OpenShift's. Calico's operator deploys nothing until its pools lie inside; Cilium, and Calico without its operator, go ahead, and get a warning.",
  source: 'tigera/operator pkg/controller/ippool/defaults.go',
  effect: { ...NO_POD_NETWORK, logLine: "is not within the platform's configured pod network CIDR(s)" },
  help: 'Use the range of networking.clusterNetwork.',
  examples: { failing: calicoOn('192.168.0.0/16'), passing: calicoOn('10.128.0.0/14') },
  check(cluster, report) {
    const pools = [...installResources(cluster).flatMap(poolsIn), ...calicoNodePools(cluster)];
    const network = pools.length > 0 ? podNetwork(cluster) : undefined;
    if (!network?.ranges.every((range) => parseCidr(range))) return;
    const { ranges } = network;
    for (const { at, path, isChecked } of pools) {
      const written = (stringAt(at.value, ...path)?.split(' ') ?? []).filter((pool) => parseCidr(pool));
      // Cilium's stock config lists an IPv6 pool even where IPv6 is off.
      const inUse = written.filter(
        (pool) => isChecked || ranges.some((range) => range.includes(':') === pool.includes(':')),
      );
      const stray = inUse.find((pool) => !ranges.some((range) => contains(range, pool)));
      if (!stray) continue;
      report({
        at,
        path,
        message: `The pool ${quote(stray)} is not inside the cluster network, ${listed(ranges.map(quote))}.`,
        related: [{ at: network.at, path: [...network.path, 'clusterNetwork'], message: 'The cluster network.' }],
        ...(!isChecked && UNCHECKED),
      });
    }
  },
};
