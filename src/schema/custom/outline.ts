// A schema node with its keywords read once. Schemas come in endless shapes, which makes asking them again slow.
import { isObject, type Json, listAt, objectAt, own, stringsAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import {
  isEmbeddedResource,
  isIntOrString,
  keepsUnknownFields,
  type OpenApiSchema,
  propertiesOf,
  schemaOfField,
} from './openapi.ts';

const TYPE_TESTS: Readonly<Record<string, (value: Json) => boolean>> = {
  string: (value) => typeof value === 'string',
  integer: Number.isInteger,
  number: (value) => typeof value === 'number',
  boolean: (value) => typeof value === 'boolean',
  array: Array.isArray,
  object: isObject,
};

const isIntegerOrString = (value: Json): boolean => typeof value === 'string' || Number.isInteger(value);

/** The keywords that can find fault with a value of the right type. */
const RESTRICTION = /^(?:enum|format|pattern|min|max|multipleOf|(?:all|any|one)Of|not$)/;

export class Outline {
  readonly schema: OpenApiSchema;
  /** Undefined where any type will do. */
  readonly hasType: ((value: Json) => boolean) | undefined;
  readonly takesMap: boolean;
  readonly isNullable: boolean;
  readonly isRestricted: boolean;
  readonly isResource: boolean;
  readonly keepsUnknown: boolean;
  readonly refusesUnknown: boolean;
  readonly hasRules: boolean;
  readonly required: readonly string[];
  /** The keys of the fields that have a default. */
  readonly defaulted: readonly string[];
  /** The keys that tell the items of a list apart: none for a set, and undefined where they may repeat. */
  readonly listKeys: readonly string[] | undefined;
  private readonly known = new Map<string, Outline>();
  private readonly itemSchema: OpenApiSchema | undefined;
  private itemOutline: Outline | undefined;

  constructor(schema: OpenApiSchema) {
    const properties = propertiesOf(schema);
    const keys = schema['x-kubernetes-list-type'] === 'map' ? stringsAt(schema, 'x-kubernetes-list-map-keys') : [];
    this.schema = schema;
    this.hasType = isIntOrString(schema) ? isIntegerOrString : own(TYPE_TESTS, String(schema.type));
    this.takesMap = (schema.type ?? 'object') === 'object';
    this.isNullable = schema.nullable === true;
    this.isRestricted = Object.keys(schema).some((keyword) => RESTRICTION.test(keyword));
    this.isResource = isEmbeddedResource(schema);
    this.keepsUnknown = keepsUnknownFields(schema);
    this.refusesUnknown = schema.additionalProperties === false;
    this.hasRules = listAt(schema, 'x-kubernetes-validations').length > 0;
    this.required = stringsAt(schema, 'required');
    this.defaulted = Object.keys(properties).filter((key) => (objectAt(properties, key)?.default ?? null) !== null);
    this.listKeys = schema['x-kubernetes-list-type'] === 'set' || keys.length > 0 ? keys : undefined;
    this.itemSchema = objectAt(schema, 'items');
  }

  get items(): Outline | undefined {
    this.itemOutline ??= this.itemSchema && outlineOf(this.itemSchema);
    return this.itemOutline;
  }

  /** Of one entry of a map: its own property, else `additionalProperties`. */
  field(key: string): Outline | undefined {
    const known = this.known.get(key);
    if (known) return known;
    const schema = schemaOfField(this.schema, key);
    const outline = schema && outlineOf(schema);
    // Other keys are the user's, and have no end.
    if (outline && schema !== this.schema.additionalProperties) this.known.set(key, outline);
    return outline;
  }

  /** Calls `visit` for each item or entry of a value that has a schema. */
  forEachChild(value: Json, visit: (child: Json, outline: Outline, step: string | number) => void): void {
    if (Array.isArray(value)) {
      const { items } = this;
      for (let index = 0; items && index < value.length; index++) visit(value[index] ?? null, items, index);
    } else if (isObject(value)) {
      for (const key in value) {
        const field = this.field(key);
        if (field) visit(value[key] ?? null, field, key);
      }
    }
  }
}

export const outlineOf: (schema: OpenApiSchema) => Outline = memoize((schema) => new Outline(schema));
