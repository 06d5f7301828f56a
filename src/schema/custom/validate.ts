// Validates a value that has been pruned and defaulted. A value gives one fault at most.

import { compareText } from '../../core/collections.ts';
import { isObject, type Json, type JsonObject, listAt, objectAt, own, type Path, stringAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import type { KubernetesTypes } from '../builtin/types.ts';
import { type SchemaFault, TYPE_WORDS } from '../fault.ts';
import { embeddedResourceFaults } from './embedded-resource.ts';
import { formatNamed } from './formats.ts';
import { limitFault } from './limits.ts';
import { isIntOrString, type OpenApiSchema } from './openapi.ts';
import type { Outline } from './outline.ts';

const withSortedKeys = (_: string, part: Json): Json =>
  isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => compareText(a, b))) : part;

/** A text that equal values share, whatever the order of their keys. */
const canonical = (value: Json): string =>
  JSON.stringify(value, typeof value === 'object' ? withSortedKeys : undefined);

const allowedValues = memoize((schema: OpenApiSchema) => new Set(listAt(schema, 'enum').map(canonical)));

function typeFault(value: Json, schema: OpenApiSchema, path: Path): SchemaFault {
  const types = isIntOrString(schema) ? ['integer', 'string'] : [String(schema.type)];
  const expected = types.map((type) => TYPE_WORDS[type]).join(' or ');
  // Where a string has a format that it knows, the server lets a list through.
  const isNumeric = schema.type === 'integer' || schema.type === 'number';
  if (Array.isArray(value) && formatNamed(String(schema.format)) && !isNumeric)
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

function duplicateFaults(items: readonly Json[], keys: readonly string[], path: Path): SchemaFault[] {
  const firstIndexes = new Map<string, number>();
  return items.flatMap((item, index): SchemaFault[] => {
    const identity = keys.length === 0 ? [item] : keys.map((key) => (isObject(item) ? own(item, key) : null) ?? null);
    // An entry that lacks a key has a fault of its own.
    if (identity.includes(null)) return [];
    const text = canonical(identity);
    const first = firstIndexes.get(text) ?? index;
    firstIndexes.set(text, first);
    return first === index ? [] : [{ code: 'duplicate', path: [...path, index], first: [...path, first], keys }];
  });
}

const restrictionFault = (value: Json, schema: OpenApiSchema, path: Path): SchemaFault | undefined =>
  enumFault(value, schema, path) ??
  formatFault(value, schema, path) ??
  limitFault(value, schema, path) ??
  rangeFault(value, schema, path);

export function validate(root: Json, rootOutline: Outline, rootPath: Path, types: KubernetesTypes): SchemaFault[] {
  const faults: SchemaFault[] = [];
  const path = [...rootPath];

  function checkKeys(value: JsonObject, outline: Outline): void {
    if (path.length > 0 && outline.isResource)
      for (const fault of embeddedResourceFaults(value, path, types)) faults.push(fault);
    for (const key of outline.required)
      if (!Object.hasOwn(value, key)) faults.push({ code: 'required', path: [...path, key] });
    if (!outline.refusesUnknown) return;
    for (const key in value)
      if (!outline.field(key))
        faults.push({ code: 'constraint', path: [...path, key], value: null, requirement: 'be left out' });
  }

  function visitChild(value: Json, outline: Outline, step: string | number): void {
    path.push(step);
    visit(value, outline);
    path.pop();
  }

  function visit(value: Json, outline: Outline): void {
    const { schema, listKeys } = outline;
    if (value === null && outline.isNullable) return;
    if (outline.hasType && !outline.hasType(value)) {
      faults.push(typeFault(value, schema, [...path]));
      return;
    }
    const fault = (outline.isRestricted || typeof value === 'number') && restrictionFault(value, schema, [...path]);
    if (fault) faults.push(fault);
    if (typeof value !== 'object') return;
    if (isObject(value)) checkKeys(value, outline);
    outline.forEachChild(value, visitChild);
    if (listKeys && Array.isArray(value) && value.length > 1 && outline.items)
      for (const duplicate of duplicateFaults(value, listKeys, path)) faults.push(duplicate);
  }

  visit(root, rootOutline);
  return faults;
}
