import { API_SERVER, CEL_RELEASES } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import {
  type Cluster,
  defineRule,
  describeType,
  listed,
  oneLine,
  quote,
  type Resource,
} from '../../src/rule-api/index.ts';
import { isIn, memoize, memoizeByValue } from '../../src/rule-api/values.ts';
import {
  isEmbeddedResource,
  isIntOrString,
  OBJECT_FIELDS,
  type Outline,
  objectBudget,
  outlineOf,
  Pruner,
  RuleRunner,
  type SchemaFault,
  type SchemaNode,
  validate,
} from '../../src/rule-api/views.ts';
import { lineageOf, type Node } from './support/crd-checks.ts';
import { onSoundSchemas } from './support/crd-sound-schemas.ts';
import { contrast } from './support/examples.ts';

function complaint(fault: SchemaFault): string | undefined {
  switch (fault.code) {
    case 'type':
      return `is ${describeType(fault.value)}, but its schema takes ${fault.expected}`;
    case 'enum':
      return `is ${quote(fault.value)}, but its schema takes ${oneLine(listed(fault.allowed.map(quote), 'or'))}`;
    case 'required':
      return 'is missing, but its schema requires it, and the defaults of inner fields do not count here';
    case 'unknown-field':
      return 'is not a field of its schema';
    case 'constraint':
      return fault.unenforced ? undefined : `must ${fault.requirement}`;
    case 'rule':
      return `breaks the rule ${oneLine(fault.rule)}`;
    default:
      return undefined;
  }
}

const isObjectField = ({ parent, via, path }: SchemaNode): boolean =>
  parent !== undefined &&
  via === 'properties' &&
  (!parent.parent || isEmbeddedResource(parent.schema)) &&
  OBJECT_FIELDS.includes(String(path.at(-1)));

/** The defaults of one CRD share a cost limit, anew in each check. */
const budgetOf = memoize((_: Cluster) => memoizeByValue((_owner: Resource) => objectBudget()));

const stepInto = (outline: Outline | undefined, step: string | number): Outline | undefined =>
  typeof step === 'number' ? outline?.items : outline?.field(step);

/** In a default, only an `anyOf` beside it holds an int-or-string to those two types. */
const isUntyped = (outline: Outline | undefined): boolean =>
  outline !== undefined && isIntOrString(outline.schema) && !outline.schema.anyOf && !outline.schema.allOf;

function faultsOfDefault({ schema, path, owner }: Node, cluster: Cluster, keepsAllFields: boolean): SchemaFault[] {
  const { schemas, release } = cluster;
  const [value, at, outline] = [schema.default ?? null, [...path, 'default'], outlineOf(schema)];
  const pruner = new Pruner({ addsDefaults: false, path: at });
  if (!keepsAllFields) pruner.value(value, outline);
  const isUnseen = ({ code, path: inner }: SchemaFault): boolean =>
    code === 'type' && isUntyped(inner.slice(at.length).reduce<Outline | undefined>(stepInto, outline));
  const faults = [...pruner.faults, ...validate(value, outline, at, schemas.kubernetes)];
  const seen = faults.filter((fault) => !isUnseen(fault));
  if (!isIn(release, CEL_RELEASES)) return seen;
  const rules = new RuleRunner(release.kubernetes, faults, budgetOf(cluster)(owner));
  rules.run(value, outline, at);
  return [...seen, ...rules.faults];
}

function checkDefault(node: Node, cluster: Cluster): void {
  const lineage = lineageOf(node);
  const objectField = lineage.findLast(isObjectField);
  if (objectField && !objectField.parent?.parent)
    node.at('default').forbid('in the apiVersion, kind or metadata of the object');
  // The server does not look at defaults below additionalProperties.
  else if (!lineage.some(({ via }) => via === 'additionalProperties')) {
    for (const fault of faultsOfDefault(node, cluster, objectField !== undefined || !node.parent)) {
      const text = complaint(fault);
      if (text) node.at(...fault.path.slice(node.path.length)).refuse(text);
    }
  }
}

export const crdDefault = defineRule(API_SERVER, {
  id: 'api/crd-default',
  summary: 'A default in a CustomResourceDefinition does not fit its own schema.',
  why: 'A default is validated as it is written, CEL rules included, and may hold no unknown field.',
  source: 'kubernetes/apiextensions-apiserver pkg/apiserver/schema/defaulting',
  help: 'Correct the default, or the schema.',
  examples: () => contrast((value) => widgetCrd(`{type: integer, minimum: 1, default: ${value}}`), '0', '1'),
  check: [onSoundSchemas('default', checkDefault)],
});
