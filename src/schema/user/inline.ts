// Restates OpenAPI and JSON Schema as the self-contained structural schema of a CRD, which is all that the validator reads.
import { isObject, type Json, type JsonObject, listAt, objectAt, own, stringsAt, valueAt } from '../../core/json.ts';
import type { OpenApiSchema } from '../custom/openapi.ts';

/**
 * - `json-schema`: a map takes any field unless it says otherwise.
 * - `openapi`: a map that lists fields has no others.
 * - `defaults-lost`: as `openapi`, but the server left the defaults out, so a field that it calls required may not be.
 * - `go-type`: the server decodes a Go type, which enforces the types and nothing else that is written.
 */
export type Dialect = 'json-schema' | 'openapi' | 'defaults-lost' | 'go-type';

export type Resolver = (reference: string) => JsonObject | undefined;

const OPEN = 'x-kubernetes-preserve-unknown-fields';
const ANYTHING: OpenApiSchema = { nullable: true, [OPEN]: true };
const INT_OR_STRING: OpenApiSchema = { 'x-kubernetes-int-or-string': true };

/** Types that read their own JSON, and take more than their definitions say. */
const SELF_DECODING = /\.(?:Quantity|RawExtension|FieldsV1|JSON|JSONSchemaPropsOr\w+)$/;

const VALUE_KEYWORDS: readonly string[] = [
  ...['enum', 'format', 'pattern', 'minLength', 'maxLength', 'minimum', 'maximum', 'multipleOf'],
  ...['exclusiveMinimum', 'exclusiveMaximum', 'minItems', 'maxItems', 'minProperties', 'maxProperties'],
  ...['x-kubernetes-embedded-resource', 'x-kubernetes-list-type', 'x-kubernetes-list-map-keys'],
];

/** These give the right answer only once defaults are filled in. */
const DEFAULT_DEPENDENT: readonly string[] = ['default', 'required', 'x-kubernetes-validations'];

const KEPT: Readonly<Record<Dialect, readonly string[]>> = {
  'json-schema': [...VALUE_KEYWORDS, ...DEFAULT_DEPENDENT],
  openapi: [...VALUE_KEYWORDS, ...DEFAULT_DEPENDENT],
  'defaults-lost': VALUE_KEYWORDS.filter((name) => !name.includes('-list-')),
  'go-type': [],
};

/** Beyond these, a branch takes anything: references can make a small document stand for a vast one. */
const MAX_DEPTH = 100;
const MAX_NODES = 50_000;

/** Follows the JSON pointer of a reference such as `#/definitions/Name`. */
export const referencesInto =
  (document: Json | undefined): Resolver =>
  (reference) => {
    if (!reference.startsWith('#')) return undefined;
    const steps = reference.split('/').slice(1);
    return objectAt(document, ...steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~')));
  };

function typeKeywords(schema: JsonObject): OpenApiSchema {
  const written = typeof schema.type === 'string' ? [schema.type] : stringsAt(schema, 'type');
  const types = written.filter((type) => type !== 'null').sort();
  const nullable = schema.nullable === true || written.includes('null') ? { nullable: true } : undefined;
  if (schema.format === 'int-or-string' || schema['x-kubernetes-int-or-string'] || types.join() === 'integer,string')
    return { ...INT_OR_STRING, ...nullable };
  return types.length === 1 ? { type: types.join(), ...nullable } : { ...nullable };
}

function valueKeywords(schema: JsonObject, dialect: Dialect): OpenApiSchema {
  const kept = Object.fromEntries(Object.entries(schema).filter(([name]) => KEPT[dialect].includes(name)));
  if (dialect === 'go-type') return kept;
  if (schema.const !== undefined) kept.enum = [schema.const];
  if (kept.format === 'int-or-string') delete kept.format;
  // Generators give every Go struct the default {}, which no server fills in.
  if (schema.$ref || schema.allOf) delete kept.default;
  // Later drafts give the bound itself in place of a flag.
  for (const [flag, bound] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' })) {
    if (typeof schema[flag] === 'number') Object.assign(kept, { [bound]: schema[flag], [flag]: true });
  }
  return kept;
}

function merge(base: OpenApiSchema, over: OpenApiSchema): OpenApiSchema {
  const merged = { ...base, ...over };
  if (base.properties && over.properties)
    merged.properties = { ...objectAt(base, 'properties'), ...objectAt(over, 'properties') };
  if (base.required && over.required)
    merged.required = [...new Set([...stringsAt(base, 'required'), ...stringsAt(over, 'required')])];
  return merged;
}

/** A form under `oneOf` or `not` must be read exactly: one that is read too loosely would fit where it should not. */
function isPlainForm(form: Json | undefined, depth = 0): boolean {
  if (!isObject(form) || depth > MAX_DEPTH) return false;
  return Object.entries(form).every(([name, value]) => {
    const isPlain = (inner: Json): boolean => isPlainForm(inner, depth + 1);
    if (name === 'properties') return isObject(value) && Object.values(value).every(isPlain);
    if (name === 'not' || name === 'items') return isPlain(value);
    if (name === 'allOf' || name === 'anyOf' || name === 'oneOf') return listAt(value).every(isPlain);
    return /^(?:type|enum|required|pattern|description|title|(?:min|max)(?:imum|Length|Items|Properties))$/.test(name);
  });
}

/** JSON Schema has no `nullable`, so generators write "null, or this". */
function nullableForm({ anyOf, oneOf, ...rest }: JsonObject): JsonObject | undefined {
  const forms = listAt(anyOf ?? oneOf).filter(isObject);
  const others = forms.filter(({ type }) => type !== 'null');
  return forms.length === 2 && others.length === 1 ? { ...rest, ...others[0] } : undefined;
}

/** Whether fields are listed somewhere that is not restated, so that none can be called unknown. */
function hasFurtherFields(schema: JsonObject): boolean {
  const listed = objectAt(schema, 'properties') ?? {};
  const addsFields = (form: Json | undefined): boolean =>
    ['$ref', 'allOf'].some((name) => valueAt(form, name)) ||
    Object.keys(objectAt(form, 'properties') ?? {}).some((name) => !Object.hasOwn(listed, name));
  const forms = [...listAt(schema, 'anyOf'), ...listAt(schema, 'oneOf'), schema.then, schema.else];
  return schema.patternProperties !== undefined || forms.some(addsFields);
}

function alternatives(schema: JsonObject, dialect: Dialect): OpenApiSchema {
  if (dialect === 'go-type') return {};
  const plain = ['anyOf', 'oneOf', 'not'].filter((name) => [schema[name]].flat().every((form) => isPlainForm(form)));
  return Object.fromEntries(plain.map((name) => [name, schema[name] ?? null]));
}

/** A definition that is used twice is restated once. Where one contains itself, the inner use takes anything. */
export function createInliner(dialect: Dialect, resolve: Resolver): (schema: JsonObject) => OpenApiSchema {
  const done = new Map<JsonObject, { schema: OpenApiSchema; nodes: number }>();
  let nodes = 0;

  function follow(reference: string, depth: number): OpenApiSchema {
    const target = SELF_DECODING.test(reference) && reference.includes('io.k8s.') ? undefined : resolve(reference);
    if (!target) return ANYTHING;
    const known = done.get(target);
    if (known) {
      if (nodes + known.nodes > MAX_NODES) return ANYTHING;
      nodes += known.nodes;
      return known.schema;
    }
    const before = nodes;
    done.set(target, { schema: ANYTHING, nodes: 0 });
    const schema = restate(target, depth + 1);
    done.set(target, { schema, nodes: nodes - before });
    return schema;
  }

  /** The node with its `$ref` and `allOf` merged in, before it is decided whether it takes other fields. */
  function restate(schema: Json | undefined, depth: number): OpenApiSchema {
    if (!isObject(schema) || depth > MAX_DEPTH) return ANYTHING;
    nodes += 1;
    const optional = nullableForm(schema);
    if (optional) return { ...restate(optional, depth + 1), nullable: true };
    const child = (inner: Json | undefined): OpenApiSchema => finish(restate(inner, depth + 1));
    const node = { ...typeKeywords(schema), ...valueKeywords(schema, dialect), ...alternatives(schema, dialect) };
    const properties = objectAt(schema, 'properties');
    if (properties)
      node.properties = Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, child(field)]));
    // Go reads null in a list as the zero value.
    if (schema.items) node.items = { ...child(schema.items), ...(dialect === 'go-type' && { nullable: true }) };

    const others = schema.additionalProperties;
    if (hasFurtherFields(schema) || others === true || schema[OPEN] === true) node[OPEN] = true;
    else if (isObject(others)) node.additionalProperties = child(others);
    else if (others === false) node[OPEN] = false;

    const bases = listAt(schema, 'allOf').map((part) => restate(part, depth + 1));
    if (typeof schema.$ref === 'string') bases.push(follow(schema.$ref, depth));
    return [...bases, node].reduce(merge);
  }

  function finish(node: OpenApiSchema): OpenApiSchema {
    const { [OPEN]: stated, ...rest } = node;
    if (node.type === 'array' && !node.items) return { ...rest, items: ANYTHING };
    if ((node.type ?? 'object') !== 'object' || node['x-kubernetes-int-or-string']) return rest;
    const isOpen = stated ?? (!node.additionalProperties && (dialect === 'json-schema' || !own(node, 'properties')));
    return { ...rest, ...(isOpen && { [OPEN]: true }), ...(!node.type && !node.properties && { nullable: true }) };
  }

  return (schema) => {
    nodes = 0;
    const root = finish(restate(schema, 0));
    // Metadata is decoded as the Kubernetes type, whatever a schema says of it.
    return { ...root, properties: { ...objectAt(root, 'properties'), metadata: { type: 'object' } } };
  };
}
