import { object, sourceInstall } from '../../src/rule-api/examples.ts';
import { covers, parseCidr } from '../../src/rule-api/formats.ts';
import {
  type Cluster,
  defineRule,
  type Example,
  type Field,
  listed,
  onCluster,
  type Problem,
  pluck,
  quote,
  type Resource,
} from '../../src/rule-api/index.ts';
import type { Json } from '../../src/rule-api/values.ts';
import { fieldOfPod, installResources, podContainers, podNetwork } from '../../src/rule-api/views.ts';
import { NO_POD_NETWORK } from './support/effects.ts';
import { CALICO } from './support/examples.ts';

const UNCHECKED: Partial<Problem> = {
  severity: 'warning',
  effect: {
    outcome: 'late',
    consequence:
      'pods get addresses that the rest of the cluster does not take for pod addresses, as in proxy settings and masquerading.',
  },
};

const CILIUM_DEFAULT = '10.0.0.0/8';

/** Each holds one range, or several with spaces between. */
function poolsIn(object: Resource): Field[] {
  const uses = (setting: Field, name: string): boolean => (setting.value ?? name) === name;
  if (object.groupKind === 'Installation.operator.tigera.io' && uses(object.get('spec.cni.type'), 'Calico'))
    return pluck(object.get('spec.calicoNetwork.ipPools').items, 'cidr');
  const isCiliumConfig = object.groupKind === 'ConfigMap' && object.name === 'cilium-config';
  if (isCiliumConfig && uses(object.get('data.ipam'), 'cluster-pool'))
    return ['ipv4', 'ipv6'].map((family) => object.get(`data.cluster-pool-${family}-cidr`));
  if (object.groupKind !== 'CiliumConfig.cilium.io') return [];
  return [object.get('spec.ipam'), object.get('spec.cilium.ipam')]
    .filter((ipam) => uses(ipam.get('mode'), 'cluster-pool'))
    .flatMap((ipam) =>
      ['IPv4', 'IPv6'].flatMap((family) => {
        const [one, list] = [
          ipam.get(`operator.clusterPool${family}PodCIDR`),
          ipam.get(`operator.clusterPool${family}PodCIDRList`),
        ];
        if (family === 'IPv4' && ipam.exists && !one.isSet && !list.isSet) return [ipam.holding<Json>(CILIUM_DEFAULT)];
        return [one, list, ...list.items];
      }),
    );
}

const calicoNodePools = (cluster: Cluster): Field[] =>
  podContainers(cluster)
    .filter(({ container }) => container.env?.some(({ name }) => name?.startsWith('CALICO_')))
    .flatMap((container) => fieldOfPod(container).get('env').items)
    .flatMap((variable) =>
      /^CALICO_IPV[46]POOL_CIDR$/.test(variable.get('name').text) ? [variable.get('value')] : [],
    );

const calicoOn = (cidr: string): Example =>
  sourceInstall(CALICO, {
    'manifests/installation.yaml': object(
      'operator.tigera.io/v1',
      'Installation',
      'name: default',
      `spec: {calicoNetwork: {ipPools: [{cidr: ${cidr}}]}}`,
    ),
  });

export const pluginPoolOutsideClusterNetwork = defineRule({
  id: 'network/plugin-pool-outside-cluster-network',
  severity: 'error',
  summary: 'An address pool of Calico or Cilium lies outside the cluster network.',
  why: "Both come with a stock range that is not OpenShift's. Calico's operator deploys nothing until its pools lie inside; Cilium, and Calico without its operator, go ahead, and get a warning.",
  source: 'tigera/operator pkg/controller/ippool/defaults.go',
  effect: { ...NO_POD_NETWORK, logLine: "is not within the platform's configured pod network CIDR(s)" },
  help: 'Use the range of networking.clusterNetwork.',
  examples: () => ({ failing: calicoOn('192.168.0.0/16'), passing: calicoOn('10.128.0.0/14') }),
  check: onCluster('install', (cluster) => {
    const pools = [...installResources(cluster).flatMap(poolsIn), ...calicoNodePools(cluster)];
    const network = pools.length > 0 ? podNetwork(cluster) : undefined;
    if (!network?.ranges.every((range) => parseCidr(range))) return;
    const { ranges } = network;
    for (const field of pools) {
      // Only Calico's operator compares its pools with the cluster's.
      const isChecked = field.kind === 'Installation';
      const written = field.text.split(' ').filter((pool) => parseCidr(pool));
      // Cilium's stock config lists an IPv6 pool even where IPv6 is off.
      const inUse = written.filter(
        (pool) => isChecked || ranges.some((range) => range.includes(':') === pool.includes(':')),
      );
      const stray = inUse.find((pool) => !ranges.some((range) => covers(parseCidr(range), parseCidr(pool))));
      if (!stray) continue;
      const isDefault = field.name === 'ipam';
      field.report(
        `${isDefault ? 'No pool is set, and the default' : 'The pool'} ${quote(stray)} is not inside the cluster network, ${listed(ranges.map(quote))}.`,
        {
          related: [{ at: network.at, path: [...network.path, 'clusterNetwork'], message: 'The cluster network.' }],
          ...(isDefault && { part: 'key' }),
          ...(!isChecked && UNCHECKED),
        },
      );
    }
  }),
});
