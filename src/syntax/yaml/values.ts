// Turns a syntax tree into the JSON that Kubernetes would get from it.

import { type Json, type JsonObject, type Path, setOwn } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { YamlFault } from './fault.ts';
import { MAX_DOCUMENT_SIZE, MAX_EXPANDED_NODES, MAX_NESTING, tooDeep, tooLarge, tooManyNodes } from './limits.ts';
import { resolvePlain, resolveTagged, type Scalar } from './scalars.ts';
import { type AliasNode, type MapEntry, type MapNode, type ScalarNode, unalias, type YamlNode } from './syntax-tree.ts';

export interface RepeatedKey {
  path: Path;
  /** The key whose value is lost, and the one that replaces it. */
  earlier: YamlNode;
  later: YamlNode;
  /** One of the two came in through `<<`, where overriding is the purpose. */
  merged: boolean;
}

function scalarOf(node: ScalarNode): Scalar {
  if (!node.tag) return node.style === 'plain' ? resolvePlain(node.text) : node.text;
  const value = resolveTagged(node.text, node.tag);
  if (value === undefined)
    throw new YamlFault(node.start, 'This value does not fit its tag.', 'Remove the tag, or correct the value.');
  return value;
}

function keyOf(node: YamlNode): string {
  const key = unalias(node);
  if (key.type === 'map') {
    throw new YamlFault(
      key.start - 1,
      'A map is used as a key, which is how YAML reads an unrendered {{ template }}.',
      'Render the template first, or put the value in quotes.',
    );
  }
  const value = key.type === 'scalar' ? scalarOf(key) : null;
  if (value === null)
    throw new YamlFault(node.start, 'A key must be text, but this one is a list or null.', 'Put the key in quotes.');
  return String(value);
}

const isMergeKey = (key: YamlNode): boolean => key.type === 'scalar' && key.style === 'plain' && key.text === '<<';

/** The maps that a `<<` brings in, weakest first. */
function mergedMaps(value: YamlNode): MapNode[] {
  return (value.type === 'list' ? value.items : [value])
    .map((item) => {
      const source = unalias(item);
      if (source.type !== 'map')
        throw new YamlFault(item.start, 'The value of << must be a map or a list of maps.', 'Merge an alias of a map.');
      return source;
    })
    .reverse();
}

interface Entries {
  entries: Map<string, MapEntry & { merged: boolean }>;
  repeats: (Omit<RepeatedKey, 'path'> & { name: string })[];
}

function readEntries(map: MapNode): Entries {
  const { entries, repeats }: Entries = { entries: new Map(), repeats: [] };
  const add = (name: string, { key, value }: MapEntry, merged: boolean): void => {
    const earlier = entries.get(name);
    if (earlier) repeats.push({ name, earlier: earlier.key, later: key, merged: merged || earlier.merged });
    if (repeats.length > MAX_EXPANDED_NODES) throw tooManyNodes(map.start);
    entries.set(name, { key, value, merged });
  };
  for (const entry of map.entries) {
    if (!isMergeKey(entry.key)) add(keyOf(entry.key), entry, false);
    else
      for (const source of mergedMaps(entry.value))
        for (const [name, inner] of entriesOf(source).entries) add(name, inner, true);
  }
  return { entries, repeats };
}

const keptEntries = memoize(readEntries);

/** The entries that count. Whatever is written later wins, a merge included. */
export function entriesOf(map: MapNode): Entries {
  // Small maps are quick to read again, and there may be a million of them.
  const isSmall = map.entries.length <= 8 && !map.entries.some(({ key }) => isMergeKey(key));
  return isSmall ? readEntries(map) : keptEntries(map);
}

/** Of the merged ones, and of the others. It is more than a report lists. */
const MAX_REPEATS = 1000;

/** What an alias repeats is made once and shared, so memory grows with the text. */
export function valueOfTree(root: YamlNode): { value: Json; repeatedKeys: RepeatedKey[] } {
  const repeatedKeys: RepeatedKey[] = [];
  const path: (string | number)[] = [];
  const repeatsLeft = { merged: MAX_REPEATS, written: MAX_REPEATS };
  const made = new Map<YamlNode, { value: Json; values: number; size: number; height: number }>();
  let [budget, room, deepest] = [MAX_EXPANDED_NODES, MAX_DOCUMENT_SIZE, 0];

  function spend(values: number, size: number): void {
    [budget, room] = [budget - values, room - size];
    if (budget < 0) throw tooManyNodes(root.start);
    if (room < 0) throw tooLarge(root.start);
  }

  function below(step: string | number, node: YamlNode): Json {
    path.push(step);
    const target = unalias(node);
    const known = made.get(target);
    deepest = Math.max(deepest, path.length + (known?.height ?? 0));
    if (deepest > MAX_NESTING) throw tooDeep(node.start);
    spend(known?.values ?? 0, (known?.size ?? 0) + (typeof step === 'string' ? step.length : 0));
    const value = known ? known.value : target === node || target.type === 'scalar' ? convert(target) : share(target);
    path.pop();
    return value;
  }

  function share(node: Exclude<YamlNode, AliasNode>): Json {
    const before = { budget, room, deepest };
    deepest = path.length;
    const value = convert(node);
    made.set(node, { value, values: before.budget - budget, size: before.room - room, height: deepest - path.length });
    deepest = Math.max(deepest, before.deepest);
    return value;
  }

  function convert(node: Exclude<YamlNode, AliasNode>): Json {
    spend(1, node.type === 'scalar' ? node.text.length : 0);
    if (node.type === 'list') return node.items.map((item, index) => below(index, item));
    if (node.type === 'map') {
      const { entries, repeats } = entriesOf(node);
      spend(repeats.length, 0);
      for (const { name, ...repeat } of repeats)
        if (repeatsLeft[repeat.merged ? 'merged' : 'written']-- > 0)
          repeatedKeys.push({ ...repeat, path: [...path, name] });
      const object: JsonObject = {};
      for (const [name, { value }] of entries) setOwn(object, name, below(name, value));
      return object;
    }
    const value = scalarOf(node);
    if (typeof value === 'number' && !Number.isFinite(value))
      throw new YamlFault(node.start, 'Infinity and NaN cannot be sent as JSON.', 'Put the value in quotes.');
    return value;
  }

  return { value: convert(unalias(root)), repeatedKeys };
}
