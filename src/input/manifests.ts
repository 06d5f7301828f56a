import { memoize } from '../support/memoize.ts';
import type { InputFile } from './input-file.ts';
import { isObject, type JsonObject, type Path, stringAt, valueAt } from './json.ts';
import type { Draft, Rendered } from './render/rendering.ts';
import type { ObjectIdentity, Subject } from './source-file.ts';
import type { YamlDocument } from './yaml/documents.ts';

/** A Kubernetes object as it is written. */
export interface Manifest extends Subject {
  value: JsonObject;
  identity: ObjectIdentity;
  file: InputFile;
  document: YamlDocument;
  apiVersion: string;
  /** Empty for the core group. */
  group: string;
  version: string;
  kind: string;
  name: string | undefined;
  namespace: string | undefined;
  /** Where it belongs to a kustomization or chart, and so is not simply what its file says. */
  standing?: Rendered | Draft;
}

function manifestsAt(file: InputFile, document: YamlDocument, prefix: Path): Manifest[] {
  const value = valueAt(document.value, ...prefix);
  if (!isObject(value)) return [];
  const { apiVersion, kind, items } = value;
  if (typeof apiVersion !== 'string' || typeof kind !== 'string' || !apiVersion || !kind) return [];
  if (kind.endsWith('List') && (Array.isArray(items) || kind === 'List')) {
    return Array.isArray(items)
      ? items.flatMap((_, index) => manifestsAt(file, document, [...prefix, 'items', index]))
      : [];
  }
  const slash = apiVersion.indexOf('/');
  const namespace = stringAt(value, 'metadata', 'namespace') || undefined;
  const name = stringAt(value, 'metadata', 'name') || undefined;
  const [group, version] = [apiVersion.slice(0, Math.max(slash, 0)), apiVersion.slice(slash + 1)];
  const identity = { apiVersion, kind, namespace, name };
  const locate: Subject['locate'] = (path, part) => document.locate([...prefix, ...path], part);
  return [{ apiVersion, group, version, kind, namespace, name, identity, value, file, document, locate }];
}

/** The objects in a file. A `List` gives its items; a document without `apiVersion` and `kind` gives none. */
export const manifestsOf = memoize((file: InputFile): readonly Manifest[] =>
  file.documents.flatMap((document) => manifestsAt(file, document, [])),
);

/** `Service` for the core group, else `Deployment.apps`. */
export const groupKindOf = ({ group, kind }: Pick<Manifest, 'group' | 'kind'>): string =>
  group ? `${kind}.${group}` : kind;

/** "Service shop/web", by the name that its file gives it. */
export function nameOf({ kind, identity: { namespace, name } }: Manifest): string {
  return name ? `${kind} ${namespace ? `${namespace}/` : ''}${name}` : `an unnamed ${kind}`;
}
