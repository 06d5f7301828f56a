// The kinds that an OpenAPI document or a JSON Schema describes.
import { basename, dirname, join } from 'node:path';
import type { FileSystem } from '../../core/file-system.ts';
import {
  isObject,
  type Json,
  type JsonObject,
  objectAt,
  parseJson,
  stringAt,
  stringsAt,
  valueAt,
} from '../../core/json.ts';
import { once } from '../../core/memoize.ts';
import { isAggregated } from '../exact/aggregated.ts';
import type { CustomSchema, GroupKind } from '../kind-schema.ts';
import { createInliner, type Dialect, type Resolver, referencesInto } from './inline.ts';

export interface DescribedKind extends GroupKind {
  version: string;
  /** Undefined where the document does not say. */
  namespaced?: boolean;
  /** Any other description of the kind says more. */
  lacksDefaults?: boolean;
  /** Made on first use: a cluster's OpenAPI has hundreds of kinds. */
  schema(): Omit<CustomSchema, 'namespaced'>;
}

type Identity = Pick<DescribedKind, 'group' | 'version' | 'kind'>;

/** How servers name the definitions of Go types. Those of CRDs start with their group, backwards. */
const GO_TYPE = /^(?:com\.github\.|io\.k8s\.(?:api|apimachinery|apiextensions-apiserver|kube-aggregator|metrics)\.)/;

const keyOf = ({ group, version, kind }: Identity): string => `${group}/${version}/${kind}`;

function taggedIdentities(holder: Json | undefined): Identity[] {
  return [valueAt(holder, 'x-kubernetes-group-version-kind')].flat().flatMap((tag) => {
    const [version, kind] = [stringAt(tag, 'version'), stringAt(tag, 'kind')];
    return version && kind ? [{ group: stringAt(tag, 'group') ?? '', version, kind }] : [];
  });
}

/** A schema names its kind in Kubernetes' extension, or by fixing `apiVersion` and `kind`. */
function identitiesOf(schema: JsonObject): Identity[] {
  const tagged = taggedIdentities(schema);
  if (tagged.length > 0) return tagged;
  const valuesOf = (name: string): string[] => {
    const only = stringAt(schema, 'properties', name, 'const');
    return only ? [only] : stringsAt(schema, 'properties', name, 'enum');
  };
  return valuesOf('apiVersion').flatMap((apiVersion) => {
    const slash = apiVersion.indexOf('/');
    const [group, version] = [apiVersion.slice(0, Math.max(slash, 0)), apiVersion.slice(slash + 1)];
    return valuesOf('kind').map((kind) => ({ group, version, kind }));
  });
}

function describe(identity: Identity, definition: JsonObject, dialect: Dialect, resolve: Resolver): DescribedKind {
  const aggregated = dialect === 'go-type' || isAggregated(identity);
  const schema = once((): Omit<CustomSchema, 'namespaced'> => {
    const openApi = createInliner(aggregated ? 'go-type' : dialect, resolve)(definition);
    // Nearly every kind has its status dropped, so a status is checked only where it must be written.
    const statusSubresource = !stringsAt(openApi, 'required').includes('status');
    return { type: 'custom', tier: 'user', statusSubresource, aggregated, openApi };
  });
  return { ...identity, lacksDefaults: dialect === 'defaults-lost', schema };
}

/** A kind is namespaced if any of its paths is. */
function scopesOf(document: JsonObject): Map<string, boolean> {
  const scopes = new Map<string, boolean>();
  for (const [path, operations] of Object.entries(objectAt(document, 'paths') ?? {})) {
    for (const key of Object.values(objectAt(operations) ?? {})
      .flatMap(taggedIdentities)
      .map(keyOf))
      scopes.set(key, scopes.get(key) || path.includes('/namespaces/{namespace}/'));
  }
  return scopes;
}

export function kindsOfOpenApi(document: JsonObject): DescribedKind[] {
  const definitions = objectAt(document, 'definitions') ?? objectAt(document, 'components', 'schemas') ?? {};
  const isServersV2 = document.swagger !== undefined && stringAt(document, 'info', 'title') === 'Kubernetes';
  const scopes = scopesOf(document);
  return Object.entries(definitions).flatMap(([name, definition]) => {
    if (!isObject(definition)) return [];
    const dialectOfCrds = isServersV2 ? 'defaults-lost' : 'openapi';
    return identitiesOf(definition).map((identity) => ({
      ...describe(identity, definition, GO_TYPE.test(name) ? 'go-type' : dialectOfCrds, referencesInto(document)),
      namespaced: scopes.get(keyOf(identity)),
    }));
  });
}

/** Follows references within a file, and to files beside it. A URL is never fetched: its last part names such a file. */
function referencesAround(files: FileSystem, path: string, schema: JsonObject): Resolver {
  const documents = new Map<string, Json | undefined>([[path, schema]]);
  const documentAt = (file: string): Json | undefined => {
    if (!documents.has(file) && files.typeOf(file) === 'file') {
      // Its references to itself must go on meaning that file.
      const text = Buffer.from(files.read(file)).toString();
      documents.set(file, parseJson(text.replace(/("\$ref"\s*:\s*")#/g, `$1${encodeURIComponent(basename(file))}#`)));
    }
    return documents.get(file);
  };
  return (reference) => {
    const [address = '', pointer = ''] = reference.split('#');
    return referencesInto(documentAt(address ? join(dirname(path), basename(address)) : path))(`#${pointer}`);
  };
}

/** `named` is the kind that a catalog has the file for, which holds unless the schema itself names some. */
export function kindsOfJsonSchema(
  files: FileSystem,
  path: string,
  schema: JsonObject,
  named?: Identity,
): DescribedKind[] {
  const stated = identitiesOf(schema);
  return (stated.length === 0 && named ? [named] : stated).map((identity) =>
    describe(identity, schema, 'json-schema', referencesAround(files, path, schema)),
  );
}
