// Expands the notation of schemas/openshift/, which its README describes, into OpenAPI.
import { readFileSync } from 'node:fs';
import { isObject, type Json, type JsonObject, listAt, objectAt, own, parseJson, stringAt } from '../core/json.ts';
import { defineLazily, memoizeByValue } from '../core/memoize.ts';
import { builtPath, readPackageFile } from '../core/package.ts';
import { EMBEDDED_RELEASES, isIn, type Release, releaseId } from '../core/releases.ts';
import { readDocuments } from '../syntax/yaml/documents.ts';
import type { OpenApiSchema } from './custom/openapi.ts';
import { embeddedKubernetesType, keyedList, QUANTITY } from './kubernetes-in-crds.ts';

const OPEN = { 'x-kubernetes-preserve-unknown-fields': true };

const WORDS: Readonly<Record<string, OpenApiSchema>> = {
  string: { type: 'string' },
  integer: { type: 'integer' },
  number: { type: 'number' },
  boolean: { type: 'boolean' },
  object: { type: 'object', ...OPEN },
  'int-or-string': { 'x-kubernetes-int-or-string': true },
  quantity: QUANTITY,
  any: { nullable: true, ...OPEN },
};

const holdsIn = (release: Release, short: Json | undefined): boolean =>
  isIn(release, { from: releaseId(stringAt(short, 'from')), to: releaseId(stringAt(short, 'to')) });

/** The notation's own keywords. What they say was confirmed only from 4.16 on, so older releases go without. */
function listAndRuleKeywords(layers: readonly Json[], release: Release): OpenApiSchema {
  if (!isIn(release, { from: EMBEDDED_RELEASES.from })) return {};
  const { keys, unique }: JsonObject = Object.assign({}, ...layers);
  const validations = layers
    .flatMap((layer) => Object.entries(objectAt(layer, 'rules') ?? {}))
    .map(([message, rule]) => ({ rule, message }));
  return {
    ...(keys ? keyedList(keys) : {}),
    ...(unique ? { 'x-kubernetes-list-type': 'set' } : {}),
    ...(validations.length > 0 && { 'x-kubernetes-validations': validations }),
  };
}

/** Objects use few of a kind's fields, so each is expanded when it is first read. */
function expandFields(fields: JsonObject, expand: (short: Json) => OpenApiSchema, release: Release): OpenApiSchema {
  const properties: JsonObject = {};
  const required: string[] = [];
  for (const [written, field] of Object.entries(fields)) {
    if (!holdsIn(release, field)) continue;
    const [name, gated] = [written.replace(/!$/, ''), releaseId(stringAt(field, 'gated'))];
    defineLazily(properties, name, () => expand(gated && isIn(release, { to: gated }) ? 'any' : field));
    if (name !== written) required.push(name);
  }
  return { type: 'object', properties, ...(required.length > 0 && { required }) };
}

export function expandShorthand(short: Json, definitions: JsonObject, release: Release): OpenApiSchema {
  const expand = (inner: Json | undefined): OpenApiSchema => expandShorthand(inner ?? 'any', definitions, release);
  if (Array.isArray(short)) return { type: 'array', items: expand(short[0]) };
  if (!isObject(short)) {
    const name = String(short);
    const definition = own(definitions, name);
    const schema = own(WORDS, name) ?? (definition ? expand(definition) : embeddedKubernetesType(name, release));
    if (!schema) throw new Error(`An embedded schema uses the undefined type ${name}.`);
    return schema;
  }
  const changes = listAt(short, 'when').filter((change) => holdsIn(release, change));
  const current: JsonObject = Object.assign({}, short, ...changes);
  const { is, fields, only, values, complete, from, to, gated, when, keys, unique, rules, ...written } = current;
  const keywords = { ...written, ...listAndRuleKeywords([short, ...changes], release) };
  if (is) return { ...expand(is), ...keywords };
  if (values) return { type: 'object', additionalProperties: expand(values), ...keywords };
  const listed = only ?? fields;
  if (!isObject(listed)) return { ...(keywords.enum || keywords.pattern ? { type: 'string' } : {}), ...keywords };
  return { ...expandFields(listed, expand, release), ...(only || complete ? {} : OPEN), ...keywords };
}

export function parseSchemaFile(name: string): Json | undefined {
  const [document] = readDocuments({ path: name, text: readPackageFile('schemas', name), encoding: 'utf-8' });
  if (document?.fault) throw new Error(`schemas/${name}: ${document.fault.message}`);
  return document?.value;
}

/** One YAML file of schemas/. The build keeps a copy as JSON, which parses many times faster. */
export const readSchemaFile = memoizeByValue((name: string): JsonObject => {
  const built = builtPath('schemas', `${name}.json`);
  return objectAt(built ? parseJson(readFileSync(built, 'utf8')) : parseSchemaFile(name)) ?? {};
});
