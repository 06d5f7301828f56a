import type { Service } from 'kubernetes-types/core/v1.js';
import { groupBy } from '../core/collections.ts';
import { memoize } from '../core/memoize.ts';
import type { Decoded } from '../schema/builtin/decode.ts';
import { groupKindOf } from '../syntax/manifests.ts';
import type { Cluster, Resource } from './cluster.ts';

/** Decoding has dropped every value of the wrong type, so the types hold. */
export type ServiceResource = Omit<Resource, 'decoded'> & { decoded: Decoded<Service> };

const byGroupKind = memoize((cluster: Cluster) => groupBy(cluster.resources, groupKindOf));

/** The objects of a kind in any version, such as `Secret` or `MachineSet.machine.openshift.io`. */
export function resourcesOf(cluster: Cluster, groupKind: string): readonly Resource[] {
  return byGroupKind(cluster).get(groupKind) ?? [];
}

export const servicesOf = (cluster: Cluster): readonly ServiceResource[] =>
  resourcesOf(cluster, 'Service').filter(({ schema }) => schema?.type === 'builtin');
