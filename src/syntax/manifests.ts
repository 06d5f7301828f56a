import { isObject, type JsonObject, listAt, type Path, stringAt, valueAt } from '../core/json.ts';
import { CACHE, type Cacheable, memoize, memoizeByValue } from '../core/memoize.ts';
import type { ObjectIdentity, Subject } from '../core/source-file.ts';
import type { InputFile } from './input-file.ts';
import type { Draft, Rendered } from './provenance.ts';
import type { YamlDocument } from './yaml/documents.ts';

/** A Kubernetes object as it is written. */
export interface Manifest extends Subject, Cacheable {
  value: JsonObject;
  identity: ObjectIdentity;
  file: InputFile;
  document: YamlDocument;
  apiVersion: string;
  /** Empty for the core group. */
  group: string;
  version: string;
  kind: string;
  /** Such as `Deployment.apps`. */
  groupKind: string;
  /** Such as `apps/v1/Deployment`. */
  versionKind: string;
  name: string | undefined;
  namespace: string | undefined;
  /** Where it belongs to a kustomization or chart, and so is not simply what its file says. */
  provenance?: Rendered | Draft;
  /** The Argo CD or Flux object that applies it, with the namespace that this gives to an object without one. */
  delivery?: { by: Manifest; namespace?: string };
  /** The texts in which Flux finds variables that it has no value for. */
  unsetVariables?: readonly { path: Path; names: readonly string[] }[];
}

/** The objects of a type share its names. */
const typeOf = memoizeByValue((apiVersion: string) => {
  const slash = apiVersion.indexOf('/');
  const [group, version] = [apiVersion.slice(0, Math.max(slash, 0)), apiVersion.slice(slash + 1)];
  return memoizeByValue(
    (kind: string) => ({
      group,
      version,
      groupKind: groupKindOf({ group, kind }),
      versionKind: `${apiVersion}/${kind}`,
    }),
    100,
  );
}, 100);

const TOP: Path = [];

function collect(file: InputFile, document: YamlDocument, prefix: Path, found: Manifest[]): void {
  const value = valueAt(document.value, ...prefix);
  if (!isObject(value)) return;
  const { apiVersion, kind, items, metadata } = value;
  if (typeof apiVersion !== 'string' || typeof kind !== 'string' || !apiVersion || !kind) return;
  if (kind === 'List' || (Array.isArray(items) && kind.endsWith('List'))) {
    for (const index of listAt(items).keys()) collect(file, document, [...prefix, 'items', index], found);
    return;
  }
  const { group, version, groupKind, versionKind } = typeOf(apiVersion)(kind);
  const [namespace, name] = [stringAt(metadata, 'namespace') || undefined, stringAt(metadata, 'name') || undefined];
  const identity = { apiVersion, kind, namespace, name };
  const locate: Subject['locate'] = (path, part) => document.locate([...prefix, ...path], part);
  found.push({
    apiVersion,
    group,
    version,
    kind,
    groupKind,
    versionKind,
    namespace,
    name,
    identity,
    value,
    file,
    document,
    locate,
    [CACHE]: undefined,
  });
}

/** The objects in a file. A `List` gives its items; a document without `apiVersion` and `kind` gives none. */
export const manifestsOf = memoize((file: InputFile): readonly Manifest[] => {
  const found: Manifest[] = [];
  for (const document of file.documents) collect(file, document, TOP, found);
  return found;
});

/** An object made from another, and still found in its file. Undefined where the value is no object. */
export function withValue(from: Manifest, value: JsonObject, locate = from.locate): Manifest | undefined {
  const found: Manifest[] = [];
  collect(from.file, { ...from.document, value, locate }, [], found);
  return found[0] && { ...from, ...found[0] };
}

/** `Service` for the core group, else `Deployment.apps`. */
export const groupKindOf = (object: Pick<Manifest, 'group' | 'kind'> & { groupKind?: string }): string =>
  object.groupKind ?? (object.group ? `${object.kind}.${object.group}` : object.kind);

/** What tells it from the other objects of a cluster, such as `Deployment.apps shop/web`. The version is no part of it. */
export const objectKey = memoize(
  ({ groupKind, namespace = '', name }: Pick<Manifest, 'groupKind' | 'namespace' | 'name'>): string =>
    `${groupKind} ${namespace}/${name}`,
);

/** "Service shop/web", by the name that its file gives it. */
export function nameOf({ identity: { kind, namespace, name } = {} }: Subject): string {
  return name ? `${kind} ${namespace ? `${namespace}/` : ''}${name}` : `an unnamed ${kind}`;
}
