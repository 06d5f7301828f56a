// A kubeconform catalog has one JSON Schema file for each kind and version, and says which in the file's path.
import { basename, dirname } from 'node:path';
import type { KindVersion } from '../kind-schema.ts';

/** `widget_v1.json`, `widget-example-v1.json` or `widget_example.com_v1.json`, perhaps with `-strict`. */
const FILE_NAME = /^([a-z0-9]+)[_-](?:([a-z0-9.-]+)[_-])?(v\d+(?:(?:alpha|beta)\d+)?)(-strict)?\.json$/;

/** Whole documents are often saved under such names as `openapi-v2.json`. */
const NOT_KINDS = /^(?:openapi|swagger|apis?|crds?)$/;

/** A domain, or one of Kubernetes' groups that are none. kubeconform files the core group under `v1`. */
const GROUP_FOLDER = /^(?:(?:[a-z0-9-]+\.)+[a-z]+|v1|core|apps|autoscaling|batch|policy)$/;

export interface CatalogEntry {
  path: string;
  /** `kind/version`, in lower case. */
  key: string;
  /** The group or its first label, where the path gives it. */
  group: string | undefined;
  strict: boolean;
}

export function catalogEntryOf(path: string): CatalogEntry | undefined {
  const [, kind, group, version, strict] = FILE_NAME.exec(basename(path).toLowerCase()) ?? [];
  if (!kind || NOT_KINDS.test(kind)) return undefined;
  const folder = basename(dirname(path));
  return {
    path,
    key: `${kind}/${version}`,
    group: GROUP_FOLDER.test(folder) ? folder : group,
    strict: strict !== undefined,
  };
}

export const isCatalogFile = (path: string): boolean => catalogEntryOf(path) !== undefined;

export const catalogKeyOf = ({ kind, version }: KindVersion): string => `${kind.toLowerCase()}/${version}`;

/** Of the entries for an object's kind and version, the closest in group. A strict one also knows unknown fields. */
export function bestEntry(entries: readonly CatalogEntry[], { group }: KindVersion): CatalogEntry | undefined {
  for (const wanted of [group, group.split('.')[0], undefined]) {
    const fitting = entries.filter((entry) => entry.group === wanted);
    if (fitting.length > 0) return fitting.findLast(({ strict }) => strict) ?? fitting.at(-1);
  }
  return undefined;
}
