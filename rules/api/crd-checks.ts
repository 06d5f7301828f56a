// How the rules about CustomResourceDefinitions walk them.

import { isObject, type Json, type Path, valueAt } from '../../src/core/json.ts';
import { memoize } from '../../src/core/memoize.ts';
import type { Reporter } from '../../src/core/rule.ts';
import type { Cluster } from '../../src/model/cluster.ts';
import type { Trail } from '../../src/model/parts.ts';
import { type Builtin, resourcesOf } from '../../src/model/resources.ts';
import { isDecodingFault } from '../../src/schema/builtin/decode.ts';
import { childrenOf, rootNodesOf, type SchemaNode } from '../../src/schema/custom/definition.ts';
import { Field, type Scope } from './support/field.ts';
import { type Check, hasSchemaFault } from './support/refusal.ts';

export type Definition = Field<Builtin<'apiextensions.k8s.io/v1/CustomResourceDefinition'>['decoded']>;

export const CRD = 'CustomResourceDefinition.apiextensions.k8s.io';

export const CRD_VALIDATION = 'kubernetes/apiextensions-apiserver pkg/apis/apiextensions/validation';

/** Like the server, this leaves out those that cannot be decoded. Of the rest, decoding has made the types hold. */
function definitionsOf(cluster: Cluster, report: Reporter): Definition[] {
  return resourcesOf(cluster, CRD)
    .filter(({ schema, faults }) => schema?.type === 'builtin' && !faults.some(isDecodingFault))
    .map((owner) => {
      const judge: Reporter = (problem) => {
        if (!hasSchemaFault(owner, problem)) report(problem);
      };
      return new Field(owner.decoded, { owner, kubernetes: cluster.release.kubernetes, report: judge });
    });
}

export const onDefinitions = (visit: (definition: Definition, cluster: Cluster) => void): Check => ({
  topics: [CRD],
  run(cluster, report) {
    for (const definition of definitionsOf(cluster, report)) visit(definition, cluster);
  },
});

/** One schema in a CRD, as a rule meets it. */
export interface Node extends SchemaNode {
  scope: Scope;
  /** A keyword of it, or something further down. */
  at(...steps: Path): Field<Json>;
  text(...steps: Path): Field<string>;
}

/** A schema and all below it, each parent before its children. */
export const nodesBelow = (node: SchemaNode): SchemaNode[] => [node, ...childrenOf(node).flatMap(nodesBelow)];

const schemaNodes = memoize(({ decoded }: Scope['owner']) => rootNodesOf(decoded).flatMap(nodesBelow));

function placed(node: SchemaNode, scope: Scope): Node {
  const at = (...steps: Path): Field<Json> => {
    const trail = [...node.path, ...steps].reduce<Trail | undefined>((parent, step) => ({ parent, step }), undefined);
    return new Field(valueAt(node.schema, ...steps) ?? undefined, scope, trail);
  };
  const text = (...steps: Path): Field<string> => {
    const field = at(...steps);
    return field.holding(typeof field.value === 'string' ? field.value : undefined);
  };
  return Object.assign({ scope, at, text }, node);
}

export const onSchemas = (visit: (node: Node, cluster: Cluster) => void): Check =>
  onDefinitions(({ scope }, cluster) => {
    for (const node of schemaNodes(scope.owner)) visit(placed(node, scope), cluster);
  });

/** Whether a keyword says anything: in Go, false and whatever is empty are as good as absent. */
export function isStated(value: Json | undefined): boolean {
  if (Array.isArray(value) || isObject(value)) return Object.keys(value).length > 0;
  return value !== undefined && value !== null && value !== false && value !== '';
}

/** A schema and those that hold it, from the inside out. */
export const lineageOf = (node: SchemaNode | undefined): SchemaNode[] =>
  node ? [node, ...lineageOf(node.parent)] : [];
