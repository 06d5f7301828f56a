// What the API server does to a custom resource before it validates it: drop unknown fields and nulls, add defaults.
import { isObject, type Json, type JsonObject, objectAt, type Path, setOwn } from '../../input/json.ts';
import { memoize } from '../../support/memoize.ts';
import type { SchemaFault } from '../fault.ts';
import { isEmbeddedResource, keepsUnknownFields, type OpenApiSchema, propertiesOf, schemaOfField } from './openapi.ts';

export const OBJECT_FIELDS: readonly string[] = ['apiVersion', 'kind', 'metadata'];

/** Defaults within defaults multiply, so that a short CRD can stand for a vast object. */
const MOST_DEFAULTED_VALUES = 200_000;

const isUnset = (value: Json, schema: OpenApiSchema): boolean => value === null && schema.nullable !== true;

const defaultedFields = memoize((schema: OpenApiSchema): [string, OpenApiSchema][] =>
  Object.entries(propertiesOf(schema)).flatMap(([key, field]) =>
    isObject(field) && (field.default ?? null) !== null ? [[key, field]] : [],
  ),
);

export class Pruner {
  readonly faults: SchemaFault[] = [];
  private defaultsLeft = MOST_DEFAULTED_VALUES;
  private insideDefaults = 0;
  private readonly addsDefaults: boolean;

  constructor({ addsDefaults }: { addsDefaults: boolean }) {
    this.addsDefaults = addsDefaults;
  }

  /** Whether it gave up on the defaults, so that the result is not what the server would validate. */
  get gaveUp(): boolean {
    return this.defaultsLeft < 0;
  }

  /** `isOpen` is set for the items of a list that keeps unknown fields. */
  value(value: Json, schema: OpenApiSchema, path: Path, isOpen = false): Json {
    if (this.insideDefaults > 0 && --this.defaultsLeft < 0) return null;
    const items = objectAt(schema, 'items');
    if (Array.isArray(value) && items) {
      return value.map((item, index) =>
        isUnset(item, items)
          ? (this.defaultOf(items, [...path, index]) ?? null)
          : this.value(item, items, [...path, index], isOpen || keepsUnknownFields(schema)),
      );
    }
    // A map where something else belongs is one fault, not one for each of its keys.
    return isObject(value) && (schema.type ?? 'object') === 'object' ? this.object(value, schema, path, isOpen) : value;
  }

  object(value: JsonObject, schema: OpenApiSchema, path: Path, isOpen = false): JsonObject {
    const isResource = path.length === 0 || isEmbeddedResource(schema);
    const pruned: JsonObject = {};
    for (const [key, written] of Object.entries(value)) {
      const field = schemaOfField(schema, key);
      if (field && isUnset(written, field)) this.fill(pruned, key, field, path);
      else if (isResource && OBJECT_FIELDS.includes(key)) setOwn(pruned, key, written);
      else if (field) setOwn(pruned, key, this.value(written, field, [...path, key]));
      else if (isOpen || keepsUnknownFields(schema) || schema.additionalProperties === false)
        setOwn(pruned, key, written);
      else if (this.insideDefaults === 0)
        this.faults.push({ code: 'unknown-field', path: [...path, key], known: Object.keys(propertiesOf(schema)) });
    }
    for (const [key, field] of defaultedFields(schema))
      if (!Object.hasOwn(pruned, key)) this.fill(pruned, key, field, path);
    return pruned;
  }

  private fill(object: JsonObject, key: string, field: OpenApiSchema, path: Path): void {
    const value = this.defaultOf(field, [...path, key]);
    if (value !== undefined) setOwn(object, key, value);
  }

  private defaultOf(schema: OpenApiSchema, path: Path): Json | undefined {
    if (!this.addsDefaults || schema.default === undefined || schema.default === null) return undefined;
    this.insideDefaults++;
    const value = this.value(schema.default, schema, path);
    this.insideDefaults--;
    return value;
  }
}
