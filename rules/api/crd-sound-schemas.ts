import { memoize } from '../../src/core/memoize.ts';
import type { Subject } from '../../src/core/source-file.ts';
import type { Cluster } from '../../src/model/cluster.ts';
import { type Node, onSchemas } from './crd-checks.ts';
import { crdNotStructural } from './crd-not-structural.ts';
import { crdUnsupportedKeyword } from './crd-unsupported-keyword.ts';
import type { Check } from './support/refusal.ts';

const unsoundDefinitions = memoize((cluster: Cluster): ReadonlySet<Subject> => {
  const found = new Set<Subject>();
  for (const rule of [crdNotStructural, crdUnsupportedKeyword]) rule.check?.(cluster, ({ at }) => found.add(at));
  return found;
});

/** Visits the schemas that have `keyword`. Like the server, it waits until the structure of the CRD is sound. */
export const onSoundSchemas = (keyword: string, visit: (node: Node, cluster: Cluster) => void): Check =>
  onSchemas((node, cluster) => {
    if (node.schema[keyword] !== undefined && !unsoundDefinitions(cluster).has(node.scope.owner)) visit(node, cluster);
  });
