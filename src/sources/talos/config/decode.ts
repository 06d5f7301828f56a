// Fits a document to its type, as go-yaml does to Talos' structs. No message repeats a value, which may be a key.
import { formatPath, type Path } from '../../../core/json.ts';
import { subjectAt } from '../../../core/source-file.ts';
import { closest, describeType, quote } from '../../../core/wording.ts';
import type { LoadFault } from './fault.ts';
import { below, type ConfigNode, isNull, jsonOf, type ListNode, type MapNode } from './node.ts';
import { typeBelow, type ValueType } from './schema.ts';

export interface Decoding {
  faults: LoadFault[];
  /** The release has keys that the schema lacks. */
  open: boolean;
}

function expectedOf(type: ValueType): string {
  if (type.shape === 'scalar') return type.scalar.expected;
  return type.shape === 'list' ? 'a list' : 'a map';
}

function misfit(node: ConfigNode, type: ValueType, path: Path, { faults }: Decoding): undefined {
  const found = node.type === 'scalar' && type.shape === 'scalar' ? '' : `is ${describeType(jsonOf(node))}, but `;
  faults.push({
    code: 'type',
    origin: node.origin,
    message: `${formatPath(path)} ${found}must be ${expectedOf(type)}.`,
  });
}

/** Anything else may be a secret that slipped into the place of a key, so neither message nor path repeats it. */
const KEY_NAME = /^(?:[$A-Za-z][\w -]{0,39}|<<)$/;

function unknownKey(map: MapNode, key: string, type: ValueType, path: Path): LoadFault {
  const meant = type.shape === 'struct' ? closest(key, type.fields.keys()) : undefined;
  const { origin = below(map.origin, key) } = map.entries.get(key) ?? {};
  const owner = formatPath(path) || 'A machine config';
  if (!KEY_NAME.test(key)) {
    const at = subjectAt(origin.at.locate(origin.path, 'key'));
    return { code: 'unknown-key', origin: { ...origin, at, path: [] }, message: `${owner} has no such key.` };
  }
  return {
    code: 'unknown-key',
    origin,
    part: origin.path.at(-1) === key ? 'key' : undefined,
    message: `${owner} has no key ${quote(key)}.`,
    help: key === '<<' ? 'Write the keys out: Talos takes no merge key here.' : meant && `Did you mean ${meant}?`,
  };
}

function refusesMerge({ merge }: MapNode, type: ValueType): boolean {
  if (type.shape === 'map') return merge === 'inline' && type.value.shape !== 'any';
  return merge !== undefined && type.shape === 'struct';
}

function decodeMap(map: MapNode, type: ValueType, path: Path, decoding: Decoding): MapNode {
  const { faults, open } = decoding;
  for (const key of map.repeatedKeys ?? []) {
    const message = `${formatPath([...path, key])} is written twice.`;
    faults.push({ code: 'repeated-key', origin: below(map.origin, key), part: 'key', message });
  }
  const isStrict = !map.aliased && !open;
  if (isStrict && refusesMerge(map, type)) faults.push(unknownKey(map, '<<', type, path));
  const entries = new Map<string, ConfigNode>();
  for (const [key, node] of map.entries) {
    const inner = typeBelow(type, key);
    if (!inner && isStrict) faults.push(unknownKey(map, key, type, path));
    if (!inner || (isNull(node) && type.shape === 'struct')) continue;
    const decoded = isNull(node) ? node : decode(node, inner, [...path, key], decoding);
    if (decoded) entries.set(key, decoded);
  }
  return { type: 'map', origin: map.origin, entries, removed: map.removed };
}

function decodeList(list: ListNode, type: ValueType, path: Path, decoding: Decoding): ListNode {
  const itemType = type.shape === 'list' ? type.item : type;
  const items = list.items.flatMap((item, index) =>
    isNull(item) && !type.noNull ? [] : (decode(item, itemType, [...path, index], decoding) ?? []),
  );
  return { ...list, items };
}

/** The node without its nulls, its unknown keys and what does not fit. `path` serves the messages. */
export function decode(node: ConfigNode, type: ValueType, path: Path, decoding: Decoding): ConfigNode | undefined {
  const { shape } = type;
  if (node.type === 'unknown') return node;
  if (node.type === 'list')
    return shape === 'list' || shape === 'any'
      ? decodeList(node, type, path, decoding)
      : misfit(node, type, path, decoding);
  if (node.type === 'map') {
    if (shape === 'scalar' && type.scalar.isStruct && node.entries.size === 0) return undefined;
    return shape === 'list' || shape === 'scalar'
      ? misfit(node, type, path, decoding)
      : decodeMap(node, type, path, decoding);
  }
  if (shape === 'any') return node;
  const value = shape === 'scalar' ? type.scalar.read(node) : undefined;
  return value === undefined ? misfit(node, type, path, decoding) : { ...node, text: String(value), value };
}
