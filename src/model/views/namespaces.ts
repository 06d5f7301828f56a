import { memoize } from '../../core/memoize.ts';
import type { Cluster, Resource } from '../cluster.ts';
import { resourcesOf } from '../resources.ts';

const KINDS = ['Namespace', 'Project.project.openshift.io', 'ProjectRequest.project.openshift.io'];

/** The namespaces that the files create, by name. */
export const ownNamespaces = memoize(
  (cluster: Cluster): ReadonlyMap<string | undefined, Resource> =>
    new Map(
      KINDS.flatMap((kind) => resourcesOf(cluster, kind))
        .filter(({ name }) => name)
        .map((namespace) => [namespace.name, namespace]),
    ),
);
