import { groupBy } from '../../core/collections.ts';
import type { Path } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { Cluster } from '../cluster.ts';
import { type ServiceResource, servicesOf } from '../resources.ts';

export const NODE_PORTS = { first: 30000, last: 32767 } as const;

/** The low end of the range, which automatic allocation leaves alone until the rest is full. */
export const STATIC_BAND = { first: 30000, last: 30085 } as const;

export interface FixedNodePort {
  service: ServiceResource;
  path: Path;
  number: number;
  /** The Service port that it exposes; undefined for `healthCheckNodePort`. */
  servicePort?: number;
}

export const isWithin = (number: number, { first, last }: { first: number; last: number }): boolean =>
  number >= first && number <= last;

/** Every node port that a Service asks for by number. Other types of Service are refused before any is allocated. */
export const fixedNodePorts = memoize((cluster: Cluster): FixedNodePort[] =>
  servicesOf(cluster).flatMap((service) => {
    const { type, ports = [], healthCheckNodePort, externalTrafficPolicy } = service.decoded.spec ?? {};
    if (type !== 'NodePort' && type !== 'LoadBalancer') return [];
    const fixed = ports.flatMap(({ nodePort, port = 0 }, index): FixedNodePort[] =>
      nodePort ? [{ service, path: ['spec', 'ports', index, 'nodePort'], number: nodePort, servicePort: port }] : [],
    );
    if (healthCheckNodePort && type === 'LoadBalancer' && externalTrafficPolicy === 'Local') {
      fixed.push({ service, path: ['spec', 'healthCheckNodePort'], number: healthCheckNodePort });
    }
    return fixed;
  }),
);

/** Two files that define the same Service are alternatives or duplicates, not rivals. */
function isSameObject(a: FixedNodePort['service'], b: FixedNodePort['service']): boolean {
  return a.name !== undefined && a.name === b.name && a.namespace === b.namespace;
}

/** A number is reserved whatever the protocol, but one Service may repeat it for the same `port`. */
function clash(a: FixedNodePort, b: FixedNodePort): boolean {
  return a.service === b.service ? a.servicePort !== b.servicePort : !isSameObject(a.service, b.service);
}

/** Each port that is taken already, with the first claim on its number. */
export const nodePortClashes = memoize((cluster: Cluster): [later: FixedNodePort, first: FixedNodePort][] => {
  const firstClaims = new Map<number, FixedNodePort>();
  return fixedNodePorts(cluster).flatMap((port): [FixedNodePort, FixedNodePort][] => {
    const first = firstClaims.get(port.number);
    if (!first) firstClaims.set(port.number, port);
    return first && clash(first, port) ? [[port, first]] : [];
  });
});

/** Fixed ports that are in range and that nothing else claims, each number once. */
export function loneNodePorts(cluster: Cluster): FixedNodePort[] {
  const taken = new Set(nodePortClashes(cluster).map(([{ number }]) => number));
  const lone = fixedNodePorts(cluster).filter(({ number }) => isWithin(number, NODE_PORTS) && !taken.has(number));
  return [...groupBy(lone, ({ number }) => number).values()].flatMap((claims) => claims.slice(0, 1));
}

/** The numbers that none of the cluster's Services asks for, lowest first. */
export function* freeNodePorts(cluster: Cluster): Generator<number, undefined> {
  const taken = new Set(fixedNodePorts(cluster).map(({ number }) => number));
  for (let number: number = NODE_PORTS.first; number <= NODE_PORTS.last; number++) if (!taken.has(number)) yield number;
}

export const freeNodePort = memoize(
  (cluster: Cluster): number => freeNodePorts(cluster).next().value ?? NODE_PORTS.first,
);
