// Validates a value that has been pruned and defaulted. A value gives one fault at most.
import {
  isObject,
  type Json,
  type JsonObject,
  listAt,
  objectAt,
  own,
  type Path,
  stringAt,
  stringsAt,
} from '../../input/json.ts';
import { compareText } from '../../support/collections.ts';
import { memoize } from '../../support/memoize.ts';
import type { KubernetesTypes } from '../builtin/types.ts';
import { type SchemaFault, TYPE_WORDS } from '../fault.ts';
import { embeddedResourceFaults } from './embedded-resource.ts';
import { formatNamed } from './formats.ts';
import { limitFault } from './limits.ts';
import { isEmbeddedResource, isIntOrString, type OpenApiSchema, schemaOfField } from './openapi.ts';

const TYPE_TESTS: Readonly<Record<string, (value: Json) => boolean>> = {
  string: (value) => typeof value === 'string',
  integer: Number.isInteger,
  number: (value) => typeof value === 'number',
  boolean: (value) => typeof value === 'boolean',
  array: Array.isArray,
  object: isObject,
};

/** A text that equal values share, whatever the order of their keys. */
const canonical = (value: Json): string =>
  JSON.stringify(value, (_, part: Json) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b))) : part,
  );

const allowedValues = memoize((schema: OpenApiSchema) => new Set(listAt(schema, 'enum').map(canonical)));

function typeFault(value: Json, schema: OpenApiSchema, path: Path): SchemaFault | undefined {
  const types = isIntOrString(schema) ? ['integer', 'string'] : [String(schema.type)];
  if (types.some((type) => own(TYPE_TESTS, type)?.(value) ?? true)) return undefined;
  const expected = types.map((type) => TYPE_WORDS[type]).join(' or ');
  // Where a string has a format that it knows, the server lets a list through.
  if (
    Array.isArray(value) &&
    formatNamed(String(schema.format)) &&
    schema.type !== 'integer' &&
    schema.type !== 'number'
  )
    return { code: 'type', path, value, expected, unenforced: true };
  const itemFields = Object.keys(objectAt(schema, 'items', 'properties') ?? {});
  return { code: 'type', path, value, expected, itemFields, itemType: stringAt(schema, 'items', 'type') };
}

function enumFault(value: Json, schema: OpenApiSchema, path: Path): SchemaFault | undefined {
  const allowed = listAt(schema, 'enum');
  if (allowed.length === 0 || allowedValues(schema).has(canonical(value))) return undefined;
  return { code: 'enum', path, value, allowed };
}

function formatFault(value: Json, schema: OpenApiSchema, path: Path): SchemaFault | undefined {
  const format = typeof value === 'string' && typeof schema.format === 'string' && formatNamed(schema.format);
  return format && !format.test(value)
    ? { code: 'constraint', path, value, requirement: `be ${format.description}` }
    : undefined;
}

function rangeFault(value: Json, schema: OpenApiSchema, path: Path): SchemaFault | undefined {
  if (typeof value !== 'number' || !(schema.type === 'integer' || isIntOrString(schema))) return undefined;
  // 2^63 - 1 rounds up to the limit, so the limit itself has to pass.
  if (Math.abs(value) > 2 ** 63) return { code: 'constraint', path, value, requirement: 'fit in a 64-bit integer' };
  // Until Kubernetes 1.36 the server ignores the format of a number.
  if (schema.format !== 'int32' || value === (value | 0)) return undefined;
  return { code: 'constraint', path, value, requirement: 'fit in a 32-bit integer', unenforced: true };
}

function duplicateFaults(items: readonly Json[], schema: OpenApiSchema, path: Path): SchemaFault[] {
  const listType = schema['x-kubernetes-list-type'];
  const keys = listType === 'map' ? stringsAt(schema, 'x-kubernetes-list-map-keys') : [];
  if (listType !== 'set' && keys.length === 0) return [];
  const firstIndexes = new Map<string, number>();
  return items.flatMap((item, index): SchemaFault[] => {
    const identity = listType === 'set' ? [item] : keys.map((key) => (isObject(item) ? own(item, key) : null) ?? null);
    // An entry that lacks a key has a fault of its own.
    if (identity.includes(null)) return [];
    const text = canonical(identity);
    const first = firstIndexes.get(text) ?? index;
    firstIndexes.set(text, first);
    return first === index ? [] : [{ code: 'duplicate', path: [...path, index], first: [...path, first], keys }];
  });
}

export function validate(root: Json, rootSchema: OpenApiSchema, rootPath: Path, types: KubernetesTypes): SchemaFault[] {
  const faults: SchemaFault[] = [];

  function visitFields(value: JsonObject, schema: OpenApiSchema, path: Path): void {
    const isResource = path.length > 0 && isEmbeddedResource(schema);
    if (isResource) for (const fault of embeddedResourceFaults(value, path, types)) faults.push(fault);
    for (const key of stringsAt(schema, 'required'))
      if (!Object.hasOwn(value, key)) faults.push({ code: 'required', path: [...path, key] });
    for (const [key, item] of Object.entries(value)) {
      const field = schemaOfField(schema, key);
      if (field) visit(item, field, [...path, key]);
      else if (schema.additionalProperties === false)
        faults.push({ code: 'constraint', path: [...path, key], value: null, requirement: 'be left out' });
    }
  }

  function visit(value: Json, schema: OpenApiSchema, path: Path): void {
    if (value === null && schema.nullable === true) return;
    const fault =
      typeFault(value, schema, path) ??
      enumFault(value, schema, path) ??
      formatFault(value, schema, path) ??
      limitFault(value, schema, path) ??
      rangeFault(value, schema, path);
    if (fault) faults.push(fault);
    if (fault?.code === 'type') return;
    if (isObject(value)) visitFields(value, schema, path);
    const items = objectAt(schema, 'items');
    if (!Array.isArray(value) || !items) return;
    for (const [index, item] of value.entries()) visit(item, items, [...path, index]);
    for (const duplicate of duplicateFaults(value, schema, path)) faults.push(duplicate);
  }

  visit(root, rootSchema, rootPath);
  return faults;
}
