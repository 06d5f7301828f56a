// An editor checks a cluster again at each save, and most of its objects are what they were the last time.

import { memoizeLast } from '../core/memoize.ts';
import type { Subject } from '../core/source-file.ts';
import type { Cluster, Resource } from '../model/cluster.ts';

/** An object's faults are found anew whenever its text or its schema changes, so they stand for both. */
const recordBy = memoizeLast((_faults: Resource['faults'], ..._circumstances: unknown[]) => ({ passed: false }));

const recordOf = ({ faults }: Resource, { release, layout }: Cluster): { passed: boolean } =>
  recordBy(faults, release, layout);

/** The cluster as the rules that judge each object alone still have to see it. */
export const withoutPassedObjects = (cluster: Cluster): Cluster => ({
  ...cluster,
  resources: cluster.resources.filter((resource) => !recordOf(resource, cluster).passed),
});

/** To be called once all those rules have run. `faulted` is what they reported on. */
export function recordPassedObjects(cluster: Cluster, faulted: ReadonlySet<Subject>): void {
  for (const resource of cluster.resources) recordOf(resource, cluster).passed = !faulted.has(resource);
}
