import { API_SERVER } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import { type Cluster, defineRule, type Resource } from '../../src/rule-api/index.ts';
import { memoize, memoizeByValue, numberAt } from '../../src/rule-api/values.ts';
import { leastCost, mostInRequest, type SchemaNode } from '../../src/rule-api/views.ts';
import { CRD_VALIDATION, lineageOf, type Node } from './support/crd-checks.ts';
import { expressionsOf, VALIDATIONS } from './support/crd-expressions.ts';
import { onSoundSchemas } from './support/crd-sound-schemas.ts';
import { contrast } from './support/examples.ts';

const RULE_LIMIT = 10_000_000;
const SCHEMA_LIMIT = 100_000_000;

/** How often a rule may run on one object. */
function mostRuns(node: Node): number {
  const counts = lineageOf(node).map(({ parent }) => {
    const holder = parent?.schema ?? {};
    if (holder.type === 'array') return numberAt(holder, 'maxItems');
    return holder.type === 'object' && holder.additionalProperties !== undefined
      ? numberAt(holder, 'maxProperties')
      : 1;
  });
  return counts.every((count) => count !== undefined) ? counts.reduce((a, b) => a * b) : mostInRequest(node.schema);
}

/** What the rules of each schema have cost so far. It is kept with the cluster, since a CRD may outlast one check. */
const totalsIn = memoize((_: Cluster) =>
  memoizeByValue((_owner: Resource) => new Map<SchemaNode['schema'] | undefined, number>()),
);

function checkCosts(node: Node, cluster: Cluster): void {
  const totals = totalsIn(cluster)(node.owner);
  const root = lineageOf(node).at(-1)?.schema;
  for (const { field, self, optionalOldSelf, compiled } of expressionsOf(node, cluster)) {
    if (!compiled.expression) continue;
    const cost = leastCost(compiled.expression, self, optionalOldSelf) * (field.name === 'rule' ? mostRuns(node) : 1);
    const before = totals.get(root) ?? 0;
    if (cost > RULE_LIMIT) field.refuse(`may cost more than the server allows one rule (${RULE_LIMIT} units)`);
    else totals.set(root, before + cost);
    if (cost <= RULE_LIMIT && before <= SCHEMA_LIMIT && before + cost > SCHEMA_LIMIT)
      field.refuse(
        `takes the rules of this schema past the cost that the server allows them together (${SCHEMA_LIMIT} units)`,
      );
  }
}

const uniqueNumbers = (limit: string): string =>
  widgetCrd(
    `{type: array, ${limit}items: {type: integer}, ${VALIDATIONS}: [{rule: "self.all(a, self.exists_one(b, a == b))"}]}`,
  );

export const crdCelCost = defineRule(API_SERVER, {
  id: 'api/crd-cel-cost',
  summary: 'A CEL rule in a CustomResourceDefinition may cost too much.',
  why: 'The server estimates the worst case, in which a list or string without a limit fills a whole request.',
  source: `${CRD_VALIDATION}; google/cel-go checker/cost.go`,
  // The estimate was held against the servers from Kubernetes 1.29 on.
  releases: { from: '4.16' },
  help: 'Set maxItems, maxProperties and maxLength on what the rule reads, and on the lists and maps around it.',
  examples: () => contrast(uniqueNumbers, '', 'maxItems: 100, '),
  check: onSoundSchemas(VALIDATIONS, checkCosts),
});
