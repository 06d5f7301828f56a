// How a rule sees a custom resource: the schema gives each value its CEL type.

import { parseLooseDuration, parseTimestamp } from '../../core/go/time.ts';
import { isObject, type Json, objectAt, own } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import {
  isEmbeddedResource,
  isIntOrString,
  type OpenApiSchema,
  propertiesOf,
  schemaOfField,
} from '../custom/openapi.ts';
import { Unsupported } from './errors.ts';
import { BOOL, type CelType, DURATION, DYN, INT, listOf, named, STRING, TIMESTAMP } from './types.ts';
import { CelMap, Duration, Timestamp, unorderedLists, type Value } from './values.ts';

const SCALARS: Readonly<Record<string, CelType>> = { boolean: BOOL, integer: INT, number: named('double') };

const FORMATS: Readonly<Record<string, CelType>> = {
  byte: named('bytes'),
  duration: DURATION,
  date: TIMESTAMP,
  'date-time': TIMESTAMP,
};

const ESCAPES: Readonly<Record<string, string>> = { underscores: '__', dot: '.', dash: '-', slash: '/' };

const KEYWORD =
  /^__(true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)__$/;

/** The property that a field in a rule stands for: `max__dash__size` is `max-size`. */
export const propertyName = (field: string): string =>
  KEYWORD.exec(field)?.[1] ?? field.replace(/__(underscores|dot|dash|slash)__/g, (all, word) => ESCAPES[word] ?? all);

/** A rule on a whole object can read its kind, apiVersion and name, whether or not the schema lists them. */
export const asResource = memoize((schema: OpenApiSchema): OpenApiSchema => {
  const [text, properties] = [{ type: 'string' }, propertiesOf(schema)];
  const names = { name: text, generateName: text, ...objectAt(properties, 'metadata', 'properties') };
  return {
    ...schema,
    properties: { kind: text, apiVersion: text, ...properties, metadata: { type: 'object', properties: names } },
  };
});

const DEEPEST_TYPE = 50;

/** Undefined for a schema without a type, which rules cannot see. */
export function typeOfSchema(schema: Json | undefined, depth = 0): CelType | undefined {
  if (!isObject(schema)) return undefined;
  if (isIntOrString(schema) || depth > DEEPEST_TYPE) return DYN;
  if (schema.type === 'string') return own(FORMATS, String(schema.format)) ?? STRING;
  if (schema.type !== 'array' && schema.type !== 'object') return own(SCALARS, String(schema.type));
  const inner = schema.type === 'array' ? schema.items : schema.additionalProperties;
  if (schema.type === 'object' && !isObject(inner))
    return { ...named('object'), schema: isEmbeddedResource(schema) ? asResource(schema) : schema };
  const item = typeOfSchema(inner, depth + 1);
  return item && (schema.type === 'array' ? listOf(item) : named('map', STRING, item));
}

function stringValue(text: string, format: Json | undefined): Value {
  if (format === 'byte') return Buffer.from(text, 'base64');
  if (format !== 'duration' && format !== 'date' && format !== 'date-time') return text;
  const count =
    format === 'duration' ? parseLooseDuration(text) : parseTimestamp(format === 'date' ? `${text}T00:00:00Z` : text);
  if (count === undefined) throw new Unsupported(`it reads a ${format} that is written in an unusual way`);
  return format === 'duration' ? new Duration(count) : new Timestamp(count);
}

export function celValue(json: Json, schema: OpenApiSchema = {}): Value {
  if (typeof json === 'string') return stringValue(json, schema.format);
  if (typeof json === 'number') return schema.type !== 'number' && Number.isInteger(json) ? BigInt(json) : json;
  if (Array.isArray(json)) {
    const list = json.map((item) => celValue(item, objectAt(schema, 'items')));
    const listType = schema['x-kubernetes-list-type'];
    if (listType === 'set' || listType === 'map') unorderedLists.set(list, listType);
    return list;
  }
  if (!isObject(json)) return json;
  const hasFields = !isObject(schema.additionalProperties);
  // A field that is null counts as absent, but an entry of a map does not.
  const entries = Object.entries(json).filter(([, value]) => !hasFields || value !== null);
  return new CelMap(
    entries.map(([key, value]) => [key, celValue(value, schemaOfField(schema, key))]),
    hasFields,
  );
}
