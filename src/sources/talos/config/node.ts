// A config as a tree in which every value remembers where it was written, so that it can be patched and still be found.
import { isObject, type Json, type JsonObject, type Path, setOwn } from '../../../core/json.ts';
import { hasVariable } from '../../../core/placeholders.ts';
import type { Subject } from '../../../core/source-file.ts';
import type { YamlDocument } from '../../../syntax/yaml/documents.ts';
import { resolvePlain, resolveTagged, type Scalar } from '../../../syntax/yaml/scalars.ts';
import {
  unalias,
  type MapNode as YamlMap,
  type YamlNode,
  type ScalarNode as YamlScalar,
} from '../../../syntax/yaml/syntax-tree.ts';

/** What a provider generates lies under what the user wrote, and patches lie over that. */
export const LAYER = { generated: 0, config: 1, patch: 2 } as const;

export interface Origin {
  at: Subject;
  path: Path;
  layer: number;
}

export interface ScalarNode {
  type: 'scalar';
  origin: Origin;
  /** As written, which is what a string field gets. */
  text: string;
  value: Scalar;
}

export interface MapNode {
  type: 'map';
  origin: Origin;
  entries: ReadonlyMap<string, ConfigNode>;
  repeatedKeys?: readonly string[];
  /** What `<<` brought in, which Talos takes only in some places. */
  merge?: 'alias' | 'inline';
  /** Reached through an alias, behind which Talos does not look for unknown keys. */
  aliased?: boolean;
  /** The patches that took keys away. */
  removed?: ReadonlyMap<string, Origin>;
}

export interface ListNode {
  type: 'list';
  origin: Origin;
  items: readonly ConfigNode[];
}

export type ConfigNode = ScalarNode | MapNode | ListNode | { type: 'unknown'; origin: Origin };

/** How to read one file or embedded text. */
export interface Reading {
  layer: number;
  /** Whether `${NAME}` is unknown, rather than literal text. */
  variables: boolean;
}

export const below = (origin: Origin, ...steps: Path): Origin =>
  origin.layer === LAYER.generated ? origin : { ...origin, path: [...origin.path, ...steps] };

export const isNull = (node: ConfigNode): boolean => node.type === 'scalar' && node.value === null;

export const childOf = (node: ConfigNode | undefined, key: string): ConfigNode | undefined =>
  node?.type === 'map' ? node.entries.get(key) : undefined;

export function textAt(root: ConfigNode | undefined, ...keys: readonly string[]): string {
  const node = keys.reduce(childOf, root);
  return node?.type === 'scalar' && node.value !== null ? node.text : '';
}

export const withEntry = (map: MapNode, key: string, node: ConfigNode): MapNode => ({
  ...map,
  entries: new Map(map.entries).set(key, node),
});

export function withoutEntry(map: MapNode, key: string, by: Origin): MapNode {
  const entries = new Map(map.entries);
  return entries.delete(key) ? { ...map, entries, removed: new Map(map.removed).set(key, by) } : map;
}

/** Unlike Kubernetes' reader, Talos' takes `yes` and `off` for text until a field wants a boolean. */
function scalarOf({ text, style, tag }: YamlScalar): Scalar {
  if (tag) return resolveTagged(text, tag) ?? null;
  const value = style === 'plain' ? resolvePlain(text) : text;
  return typeof value === 'boolean' && !/^(?:true|false)$/i.test(text) ? text : value;
}

function mapOfYaml(map: YamlMap, origin: Origin, variables: boolean, aliased: boolean): ConfigNode {
  const entries = new Map<string, ConfigNode>();
  const repeatedKeys: string[] = [];
  let merged: YamlNode[] = [];
  for (const { key, value } of map.entries) {
    const written = unalias(key);
    const name = written.type === 'scalar' ? written.text : '';
    // `$$patch` is how a template spells `$patch`.
    if (variables && (hasVariable(name) || name === '$$patch')) return { type: 'unknown', origin };
    if (name === '<<') {
      merged = value.type === 'list' ? value.items : [value];
      continue;
    }
    if (entries.has(name)) repeatedKeys.push(name);
    entries.set(name, nodeOfYaml(value, below(origin, name), variables, aliased));
  }
  for (const source of merged.map((one) => nodeOfYaml(one, origin, variables, aliased))) {
    if (source.type !== 'map') return source;
    for (const [name, node] of source.entries) if (!entries.has(name)) entries.set(name, node);
  }
  const merge = merged.length === 1 && merged[0]?.type === 'alias' ? 'alias' : 'inline';
  return { type: 'map', origin, entries, repeatedKeys, aliased, merge: merged.length > 0 ? merge : undefined };
}

function nodeOfYaml(node: YamlNode, origin: Origin, variables: boolean, aliased: boolean): ConfigNode {
  if (node.type === 'alias') return nodeOfYaml(node.target, origin, variables, true);
  if (node.type === 'map') return mapOfYaml(node, origin, variables, aliased);
  if (node.type === 'list') {
    const items = node.items.map((item, index) => nodeOfYaml(item, below(origin, index), variables, aliased));
    return { type: 'list', origin, items };
  }
  if (variables && hasVariable(node.text)) return { type: 'unknown', origin };
  return { type: 'scalar', origin, text: node.text, value: scalarOf(node) };
}

export function nodeOfDocument(document: YamlDocument, { layer, variables }: Reading): ConfigNode {
  const origin = { at: document, path: [], layer };
  const tree = document.tree();
  return tree ? nodeOfYaml(tree, origin, variables, false) : { type: 'unknown', origin };
}

/** For values that Kubernetes has read, in which a variable is always unknown. */
export function nodeOfJson(value: Json, origin: Origin): ConfigNode {
  if (Array.isArray(value))
    return { type: 'list', origin, items: value.map((item, index) => nodeOfJson(item, below(origin, index))) };
  if ((isObject(value) ? Object.keys(value) : [value]).some(hasVariable)) return { type: 'unknown', origin };
  if (!isObject(value)) return { type: 'scalar', origin, text: String(value), value };
  const entries = new Map(Object.entries(value).map(([key, item]) => [key, nodeOfJson(item, below(origin, key))]));
  return { type: 'map', origin, entries };
}

/** What is unknown comes out as null. */
export function jsonOf(node: ConfigNode | undefined): Json {
  if (node?.type === 'list') return node.items.map(jsonOf);
  if (node?.type !== 'map') return node?.type === 'scalar' ? node.value : null;
  const object: JsonObject = {};
  for (const [key, item] of node.entries) setOwn(object, key, jsonOf(item));
  return object;
}

export function holdsUnknown(node: ConfigNode | undefined): boolean {
  if (node?.type === 'map') return [...node.entries.values()].some(holdsUnknown);
  return node?.type === 'list' ? node.items.some(holdsUnknown) : node?.type === 'unknown';
}
