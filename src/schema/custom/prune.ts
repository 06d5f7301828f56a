// What the API server does to a custom resource before it validates it: drop unknown fields and nulls, add defaults.
import { isObject, type Json, type JsonObject, objectAt, type Path, setOwn } from '../../input/json.ts';
import type { SchemaFault } from '../fault.ts';
import { keepsUnknownFields, type OpenApiSchema, propertiesOf, schemaOfField } from './openapi.ts';

const OBJECT_FIELDS: readonly string[] = ['apiVersion', 'kind', 'metadata'];

const isUnset = (value: Json, schema: OpenApiSchema): boolean => value === null && schema.nullable !== true;

function pruneValue(value: Json, schema: OpenApiSchema, path: Path, faults: SchemaFault[]): Json {
  const items = objectAt(schema, 'items');
  if (Array.isArray(value) && items) {
    return value.map((item, index) =>
      pruneValue(isUnset(item, items) ? (items.default ?? null) : item, items, [...path, index], faults),
    );
  }
  // A map where something else belongs is one fault, not one for each of its keys.
  return isObject(value) && (schema.type ?? 'object') === 'object' ? pruneObject(value, schema, path, faults) : value;
}

export function pruneObject(value: JsonObject, schema: OpenApiSchema, path: Path, faults: SchemaFault[]): JsonObject {
  const isResource = path.length === 0 || schema['x-kubernetes-embedded-resource'] === true;
  const pruned: JsonObject = {};
  for (const [key, written] of Object.entries(value)) {
    const field = schemaOfField(schema, key);
    if (isResource && OBJECT_FIELDS.includes(key)) setOwn(pruned, key, written);
    else if (field) {
      const given = isUnset(written, field) ? field.default : written;
      if (given !== undefined) setOwn(pruned, key, pruneValue(given, field, [...path, key], faults));
    } else if (keepsUnknownFields(schema)) setOwn(pruned, key, written);
    else faults.push({ code: 'unknown-field', path: [...path, key], known: Object.keys(propertiesOf(schema)) });
  }
  for (const [key, field] of Object.entries(propertiesOf(schema))) {
    if (isObject(field) && field.default !== undefined && !Object.hasOwn(pruned, key))
      setOwn(pruned, key, pruneValue(field.default, field, [...path, key], []));
  }
  return pruned;
}
