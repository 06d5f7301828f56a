// The pods among the files that a Service sends its traffic to.
import { groupBy } from '../../core/collections.ts';
import { memoize } from '../../core/memoize.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { type Labels, labelsAt } from '../label-selectors.ts';
import { type PodTemplate, podTemplates } from './pods.ts';

export const podLabelsOf = ({ owner, path }: PodTemplate): Labels =>
  labelsAt(owner.decoded, ...path.slice(0, -1), 'metadata', 'labels');

const labelKeys = ({ namespace }: Pick<Resource, 'namespace'>, labels: Labels): string[] =>
  Object.entries(labels).map(([key, value]) => `${namespace} ${key}=${value}`);

const byEachLabel = memoize((pod: PodTemplate) => {
  const keys = labelKeys(pod.owner, podLabelsOf(pod));
  return keys.map((key) => ({ key, keys, pod }));
});

const podsByLabel = memoize((cluster: Cluster) =>
  groupBy(podTemplates(cluster).flatMap(byEachLabel), ({ key }) => key),
);

/** None for a Service without a selector. */
export function backendsOf(cluster: Cluster, service: Pick<Resource, 'namespace' | 'value'>): PodTemplate[] {
  const wanted = labelKeys(service, labelsAt(service.value, 'spec', 'selector'));
  const [fewest = []] = wanted.map((key) => podsByLabel(cluster).get(key) ?? []).sort((a, b) => a.length - b.length);
  return fewest.filter(({ keys }) => wanted.every((key) => keys.includes(key))).map(({ pod }) => pod);
}

/** Those of sidecars included. */
export const declaredPorts = ({ spec }: PodTemplate): { name?: string; containerPort?: number }[] =>
  [...(spec.initContainers ?? []), ...(spec.containers ?? [])].flatMap(({ ports = [] }) => ports);
