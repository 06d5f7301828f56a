import { type Check, type Cluster, checksOf, type Problem, type Resource } from '../../../src/rule-api/index.ts';
import { memoize, memoizeByValue } from '../../../src/rule-api/values.ts';
import { crdNotStructural } from '../crd-not-structural.ts';
import { crdUnsupportedKeyword } from '../crd-unsupported-keyword.ts';
import { type Node, onSchemas } from './crd-checks.ts';

const isSound = memoize((cluster: Cluster) =>
  memoizeByValue((owner: Resource): boolean => {
    const problems: Problem[] = [];
    const trial: Cluster = { ...cluster, report: (problem) => void problems.push(problem) };
    for (const check of [crdNotStructural, crdUnsupportedKeyword].flatMap(checksOf))
      if (check.on === 'kind') check.visit(owner, trial);
    return problems.length === 0;
  }),
);

/** Visits the schemas that have `keyword`. Like the server, it waits until the structure of the CRD is sound. */
export const onSoundSchemas = (keyword: string, visit: (node: Node, cluster: Cluster) => void): Check =>
  onSchemas((node, cluster) => {
    if (node.schema[keyword] !== undefined && isSound(cluster)(node.owner)) visit(node, cluster);
  });
