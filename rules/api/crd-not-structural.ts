import { isDeepStrictEqual } from 'node:util';
import { API_SERVER } from '../../src/rule-api/effects.ts';
import { widgetCrd } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { isObject, objectAt } from '../../src/rule-api/values.ts';
import {
  isEmbeddedResource,
  isIntOrString,
  JUNCTORS,
  type OpenApiSchema,
  propertiesOf,
  type SchemaNode,
} from '../../src/rule-api/views.ts';
import { isStated, type Node, onSchemas } from './support/crd-checks.ts';
import { contrast } from './support/examples.ts';

const PRESERVE = 'x-kubernetes-preserve-unknown-fields';
const EMBEDDED = 'x-kubernetes-embedded-resource';
const INSIDE_JUNCTOR = 'inside allOf, anyOf, oneOf or not';

const RESOURCE_FIELDS = { apiVersion: 'string', kind: 'string', metadata: 'object' };

/** What describes a value, where a junctor may only narrow it. */
const DESCRIBING = /^(?:type|title|description|nullable|x-kubernetes-.*)$/;

function checkShape({ schema, parent, at, text }: Node): void {
  const mustBeObject = !parent || isEmbeddedResource(schema);
  // A $ref is reported as such.
  if (!schema.type && !schema.$ref && (isEmbeddedResource(schema) || !(isIntOrString(schema) || schema[PRESERVE])))
    at('type').need('each field and item needs a type');
  if (mustBeObject && schema.type && schema.type !== 'object') text('type').refuseValue('a resource is an object');
  if (schema.type === 'array' && !isObject(schema.items) && !(Array.isArray(schema.items) && schema.items.length > 0))
    at('items').refuse('must give the schema of the items of this list');
  if (isIntOrString(schema))
    for (const keyword of [PRESERVE, EMBEDDED]) if (schema[keyword]) at(keyword).forbid('on an int-or-string');
  if (!mustBeObject) return;
  if (schema.additionalProperties !== undefined) at('additionalProperties').forbid('on a whole resource');
  if (isEmbeddedResource(schema) && !schema[PRESERVE] && !isStated(schema.properties))
    at(EMBEDDED).refuse(`needs properties or ${PRESERVE} beside it`);
  for (const [name, type] of Object.entries(RESOURCE_FIELDS)) {
    const field = objectAt(schema, 'properties', name);
    if (field && field.type !== type && (field.type || field[PRESERVE] || isIntOrString(field)))
      text('properties', name, 'type').refuseValue(`must be ${type}`);
  }
}

function checkRootMetadata({ schema, parent, at }: Node): void {
  const metadata = parent ? undefined : objectAt(schema, 'properties', 'metadata');
  if (!metadata) return;
  const { type, default: _, properties, example, externalDocs, $schema, ...keywords } = metadata;
  const others = [
    ...Object.keys(keywords)
      .filter((keyword) => isStated(keywords[keyword]))
      .map((keyword) => [keyword]),
    ...Object.keys(propertiesOf(metadata))
      .filter((name) => name !== 'name' && name !== 'generateName')
      .map((name) => ['properties', name]),
  ];
  for (const steps of others)
    at('properties', 'metadata', ...steps).forbid('there: of metadata, a schema may only limit name and generateName');
}

/** `anyOf: [{type: integer}, {type: string}]` is allowed, by itself or first in an `allOf`. */
function spellsIntOrString({ parent, via }: SchemaNode): boolean {
  if (via !== 'anyOf' || !isDeepStrictEqual(parent?.schema.anyOf, [{ type: 'integer' }, { type: 'string' }]))
    return false;
  return !parent?.isNested || (parent.via === 'allOf' && parent.path.at(-1) === 0 && !parent.parent?.isNested);
}

/** The schema outside that a nested one narrows: null if there is none, undefined where the server does not look. */
function narrowed({ schema, parent, via = '', path, isNested }: SchemaNode): OpenApiSchema | null | undefined {
  if (!parent) return schema;
  const outer = isNested ? narrowed(parent) : undefined;
  if (!outer || via === 'additionalProperties') return undefined;
  if (JUNCTORS.includes(via)) return outer;
  return objectAt(outer, ...path.slice(parent.path.length)) ?? null;
}

function checkNested(node: Node): void {
  const { schema, at } = node;
  if (spellsIntOrString(node)) return;
  for (const [keyword, value] of Object.entries(schema)) {
    const isRefused =
      keyword === 'default' || keyword === 'additionalProperties' || (DESCRIBING.test(keyword) && isStated(value));
    if (isRefused) at(keyword).forbid(INSIDE_JUNCTOR);
  }
  if (objectAt(schema, 'properties', 'metadata')) at('properties', 'metadata').forbid(INSIDE_JUNCTOR);
  if (narrowed(node) === null) at().refuse(`is described only ${INSIDE_JUNCTOR}, but must be described outside too`);
}

export const crdNotStructural = defineRule(API_SERVER, {
  id: 'api/crd-not-structural',
  summary: 'The schema of a CustomResourceDefinition is not structural.',
  why: 'The server prunes and defaults by the schema, so each field needs a type, given outside allOf, anyOf, oneOf and not.',
  source: 'kubernetes/apiextensions-apiserver pkg/apiserver/schema/validation.go',
  help: `Describe each field once, with its type. For one that takes anything, set ${PRESERVE}: true.`,
  examples: () =>
    contrast(
      (size) => widgetCrd(`{type: object, properties: {size: {${size}}}}`),
      'minimum: 1',
      'type: integer, minimum: 1',
    ),
  check: [onSchemas((node) => (node.isNested ? checkNested(node) : checkShape(node))), onSchemas(checkRootMetadata)],
});
