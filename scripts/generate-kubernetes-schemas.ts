// Rewrites schemas/kubernetes/ from the OpenAPI and discovery documents that real API servers serve.
import { writeFileSync } from 'node:fs';
import { type Json, type JsonObject, listAt, objectAt, stringAt, valueAt } from '../src/core/json.ts';
import type { BuiltinKind, BuiltinStruct, TypeName, VariantTable } from '../src/schema/builtin/format.ts';
import { type ApiServer, startApiServer } from './lib/api-server.ts';
import { SERVER_VERSIONS, serverBinaries } from './lib/conda.ts';
import { shortName, structOf } from './lib/openapi-types.ts';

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
