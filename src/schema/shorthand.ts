// Expands the notation of schemas/openshift/, which its README describes, into OpenAPI.
import { isIn, type Release } from '../cluster/release.ts';
import { isObject, type Json, type JsonObject, numberAt, objectAt, own } from '../input/json.ts';
import { readDocuments } from '../input/yaml/documents.ts';
import { readPackageFile } from '../support/package.ts';
import type { OpenApiSchema } from './custom/openapi.ts';

const OPEN = { 'x-kubernetes-preserve-unknown-fields': true };

const WORDS: Readonly<Record<string, OpenApiSchema>> = {
  string: { type: 'string' },
  integer: { type: 'integer' },
  number: { type: 'number' },
  boolean: { type: 'boolean' },
  object: { type: 'object', ...OPEN },
  'int-or-string': { 'x-kubernetes-int-or-string': true },
  any: { nullable: true, ...OPEN },
};

export function expandShorthand(short: Json, definitions: JsonObject, release: Release): OpenApiSchema {
  const expand = (inner: Json | undefined): OpenApiSchema => expandShorthand(inner ?? 'any', definitions, release);
  if (Array.isArray(short)) return { type: 'array', items: expand(short[0]) };
  if (!isObject(short)) {
    const [word, definition] = [own(WORDS, String(short)), own(definitions, String(short))];
    if (!word && !definition) throw new Error(`An embedded schema uses the undefined type ${short}.`);
    return word ?? expand(definition);
  }
  const { is, fields, values, complete, from, to, ...keywords } = short;
  if (is) return { ...expand(is), ...keywords };
  if (values) return { type: 'object', additionalProperties: expand(values), ...keywords };
  if (!isObject(fields)) return { ...(keywords.enum ? { type: 'string' } : {}), ...keywords };
  const present = Object.entries(fields).filter(([, field]) =>
    isIn(release, { from: numberAt(field, 'from'), to: numberAt(field, 'to') }),
  );
  return {
    type: 'object',
    properties: Object.fromEntries(present.map(([name, field]) => [name, expand(field)])),
    ...(complete ? {} : OPEN),
    ...keywords,
  };
}

const files = new Map<string, JsonObject>();

/** One file of schemas/, read once. */
export function readSchemaFile(...path: readonly string[]): JsonObject {
  const name = path.join('/');
  const content =
    files.get(name) ??
    objectAt(readDocuments({ path: name, text: readPackageFile('schemas', ...path), encoding: 'utf-8' })[0]?.value);
  if (!content) throw new Error(`The embedded schema ${name} is damaged.`);
  files.set(name, content);
  return content;
}
