// Rewrites schemas/kubernetes/ from the OpenAPI and discovery documents that real API servers serve.
import { writeFileSync } from 'node:fs';
import { type Json, type JsonObject, listAt, objectAt, stringAt, stringsAt, valueAt } from '../src/core/json.ts';
import type { BuiltinKind, BuiltinStruct, TypeName, VariantTable } from '../src/schema/builtin/format.ts';
import { type ApiServer, startApiServer } from './lib/api-server.ts';
import { SERVER_VERSIONS, serverBinaries } from './lib/conda.ts';

/** Types with their own JSON decoding, which OpenAPI describes only loosely. */
const CUSTOM_DECODING: Readonly<Record<string, TypeName>> = {
  Quantity: 'quantity',
  IntOrString: 'int-or-string',
  Time: 'time',
  MicroTime: 'micro-time',
  RawExtension: 'any',
  FieldsV1: 'any',
  JSON: 'any',
  JSONSchemaPropsOrArray: 'any',
  JSONSchemaPropsOrBool: 'any',
  JSONSchemaPropsOrStringArray: 'any',
};

const shortName = (name: string): string => name.split('.').slice(-3).join('.');

function typeOf(schema: Json | undefined): TypeName {
  const reference = stringAt(schema, '$ref') ?? stringAt(schema, 'allOf', 0, '$ref');
  if (reference) return CUSTOM_DECODING[reference.slice(reference.lastIndexOf('.') + 1)] ?? shortName(reference);
  const [type, format] = [stringAt(schema, 'type'), stringAt(schema, 'format')];
  if (type === 'array') return `[]${typeOf(valueAt(schema, 'items'))}`;
  if (type === 'object') return `{}${typeOf(valueAt(schema, 'additionalProperties'))}`;
  if (type === 'integer') return format ?? 'int64';
  return format === 'byte' ? 'bytes' : (type ?? 'any');
}

function structOf(schema: Json): BuiltinStruct {
  const properties = Object.entries(objectAt(schema, 'properties') ?? {});
  const enums = properties
    .map(([name, field]): [string, string[]] => [
      name,
      [...stringsAt(field, 'enum'), ...stringsAt(field, 'items', 'enum')],
    ])
    .filter(([, values]) => values.length > 0);
  const required = stringsAt(schema, 'required');
  return {
    fields: Object.fromEntries(properties.map(([name, field]) => [name, typeOf(field)])),
    ...(required.length > 0 && { required }),
    ...(enums.length > 0 && { enums: Object.fromEntries(enums) }),
  };
}

function record<T extends object>(table: VariantTable<T>, name: string, minor: number, entry: T): void {
  table[name] ??= [];
  const same = table[name].find(({ minors, ...other }) => JSON.stringify(other) === JSON.stringify(entry));
  if (!same) table[name].push({ minors: [minor], ...entry });
  else if (!same.minors.includes(minor)) same.minors.push(minor);
}

const kinds: VariantTable<BuiltinKind> = {};
const structs: VariantTable<BuiltinStruct> = {};

function recordStruct(type: TypeName, schemas: JsonObject, minor: number): void {
  const name = type.replace(/^(\[\]|\{\})+/, '');
  const schema = schemas[name];
  if (!schema || structs[name]?.some(({ minors }) => minors.includes(minor))) return;
  const struct = structOf(schema);
  record(structs, name, minor, struct);
  for (const field of Object.values(struct.fields)) recordStruct(field, schemas, minor);
}

async function recordGroupVersion(server: ApiServer, path: string, minor: number): Promise<void> {
  const [openApi, discovery] = await Promise.all([
    server.send('GET', `/openapi/v3/${path}`),
    server.send('GET', `/${path}`),
  ]);
  const named = Object.entries(objectAt(openApi.body, 'components', 'schemas') ?? {});
  const schemas = Object.fromEntries(named.map(([name, schema]) => [shortName(name), schema]));
  const apiVersion = path.replace(/^apis?\//, '');
  for (const resource of listAt(discovery.body, 'resources')) {
    const [plural = '', kind] = [stringAt(resource, 'name'), stringAt(resource, 'kind')];
    if (plural.includes('/')) continue;
    const describesKind = (schema: Json | undefined): boolean =>
      listAt(schema, 'x-kubernetes-group-version-kind').some(
        (entry) =>
          stringAt(entry, 'kind') === kind &&
          [stringAt(entry, 'group'), stringAt(entry, 'version')].filter(Boolean).join('/') === apiVersion,
      );
    const type = Object.keys(schemas).find((name) => describesKind(schemas[name]));
    if (!type) throw new Error(`1.${minor} serves ${apiVersion} ${kind} without a schema.`);
    record(kinds, `${apiVersion}/${kind}`, minor, {
      type,
      plural,
      namespaced: valueAt(resource, 'namespaced') === true,
    });
    recordStruct(type, schemas, minor);
  }
}

/** One entry a line keeps the diff of a refresh readable. */
function writeTable<T>(file: string, table: VariantTable<T>): void {
  const lines = Object.keys(table)
    .sort()
    .map((name) => `${JSON.stringify(name)}:${JSON.stringify(table[name])}`);
  writeFileSync(new URL(`../schemas/kubernetes/${file}`, import.meta.url), `{\n${lines.join(',\n')}\n}\n`);
}

for (const minor of Object.keys(SERVER_VERSIONS).map(Number)) {
  const server = await startApiServer(serverBinaries(minor));
  const paths = Object.keys(objectAt((await server.send('GET', '/openapi/v3')).body, 'paths') ?? {});
  for (const path of paths.filter((one) => /^(api|apis\/[^/]+)\/v\w+$/.test(one)))
    await recordGroupVersion(server, path, minor);
  server.stop();
  console.error(`Read Kubernetes 1.${minor}.`);
}
writeTable('kinds.json', kinds);
writeTable('types.json', structs);
