// Lays one decoded value over another: pkg/machinery/config/merge.
import { isObject } from '../../../core/json.ts';
import { describeType } from '../../../core/wording.ts';
import type { LoadFault } from '../config/fault.ts';
import {
  type ConfigNode,
  childOf,
  holdsUnknown,
  isNull,
  jsonOf,
  type ListNode,
  type MapNode,
  type Origin,
  type ScalarNode,
  withEntry,
  withoutEntry,
} from '../config/node.ts';
import { ANY, typeBelow, type ValueType } from '../config/schema.ts';
import { parseUrl } from '../go/url.ts';

/** Go merges a URL as a struct, so a patch that gives no scheme or host keeps the earlier one. */
function mergeUrl(left: ScalarNode, right: ScalarNode): ScalarNode {
  const [old, given] = [parseUrl(left.text), parseUrl(right.text)];
  if (!old?.host || !given || (given.scheme && !given.host) || (given.scheme && given.path)) return right;
  const path = (given.path || old.path).replace(/^(?=[^/])/, '/');
  if (given.scheme && !path) return right;
  const text = `${given.scheme || old.scheme}://${given.host || old.host}${path}`;
  return { ...right, text, value: text };
}

function mergeKeyOf(item: ConfigNode, keys: readonly string[]): string | undefined {
  const key = keys.find((name) => jsonOf(childOf(item, name)));
  if (key === undefined || holdsUnknown(childOf(item, key))) return undefined;
  const value = jsonOf(childOf(item, key));
  return JSON.stringify([key, isObject(value) ? Object.entries(value).sort() : value]);
}

function mergeLists(left: ListNode, right: ListNode, type: ValueType, faults: LoadFault[]): ListNode {
  const { mergeBy = [] } = type;
  const items = [...left.items];
  const indexes = new Map(items.map((item, index) => [mergeKeyOf(item, mergeBy), index] as const).reverse());
  for (const item of right.items) {
    const key = mergeKeyOf(item, mergeBy);
    const index = (key === undefined ? undefined : indexes.get(key)) ?? items.length;
    indexes.set(key, index);
    items[index] = merge(items[index], item, typeBelow(type, '') ?? ANY, faults);
  }
  return { ...right, items };
}

/** Clears the values that Talos overwrites even with nothing. */
function reset(map: MapNode, type: ValueType, by: Origin, patch?: MapNode): MapNode {
  let result = map;
  for (const [key, child] of map.entries) {
    const inner = typeBelow(type, key);
    if (!inner || patch?.entries.has(key)) continue;
    if (inner.reset) result = withoutEntry(result, key, by);
    else if (inner.shape === 'struct' && child.type === 'map') result = withEntry(result, key, reset(child, inner, by));
  }
  return result;
}

export function mergeMaps(left: MapNode, right: MapNode, type: ValueType, faults: LoadFault[]): MapNode {
  const kept = reset(left, type, right.origin, right);
  const entries = new Map(kept.entries);
  for (const [key, node] of right.entries)
    entries.set(key, merge(entries.get(key), node, typeBelow(type, key) ?? ANY, faults));
  return { ...kept, entries };
}

function merge(left: ConfigNode | undefined, right: ConfigNode, type: ValueType, faults: LoadFault[]): ConfigNode {
  if (left?.type === 'unknown' && right.type !== 'scalar' && !type.replace) return left;
  if (left?.type === 'unknown' || right.type === 'unknown' || type.replace || type.reset) return right;
  if (right.type === 'list' && (!left || left.type === 'list'))
    return mergeLists(left ?? { ...right, items: [] }, right, type, faults);
  if (!left || isNull(left)) return right;
  if (left.type === 'map' && right.type === 'map') return mergeMaps(left, right, type, faults);
  const [was, is] = [describeType(jsonOf(left)), describeType(jsonOf(right))];
  if (type.shape === 'any' && was !== is) {
    const message = `This is ${is}, and cannot be merged into what the config has here, which is ${was}.`;
    faults.push({
      code: 'patch-fails',
      origin: right.origin,
      message,
      help: 'Give it the same type, or delete the old value in an earlier patch.',
    });
  }
  if (type.shape === 'scalar' && type.name === 'size-condition') {
    const message = 'Talos cannot merge a disk size into a selector that has one.';
    faults.push({
      code: 'patch-fails',
      origin: right.origin,
      message,
      help: 'Delete the old size in an earlier patch.',
    });
  }
  if (left.type !== 'scalar' || right.type !== 'scalar' || (!right.value && right.value !== false)) return left;
  return type.shape === 'scalar' && type.name === 'url' ? mergeUrl(left, right) : right;
}
