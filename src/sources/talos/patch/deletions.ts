// `$patch: delete` in a strategic merge patch: pkg/machinery/config/configloader/internal/decoder.
import { formatPath, type Path } from '../../../core/json.ts';
import { quote } from '../../../core/wording.ts';
import type { LoadFault } from '../config/fault.ts';
import { type ConfigNode, childOf, type MapNode, textAt, withEntry, withoutEntry } from '../config/node.ts';
import { typeBelow, type ValueType } from '../config/schema.ts';

export interface Deletion {
  /** From the top of the document. It ends in a number for an item of a list, and is empty for the document itself. */
  path: Path;
  /** The map that holds the directive. */
  marker: MapNode;
}

/** The node without its directives, which go to `found`. Undefined where nothing else is left of it. */
export function takeDeletions(node: ConfigNode, found: Deletion[], path: Path = []): ConfigNode | undefined {
  if (node.type === 'list') {
    const items = node.items.flatMap((item, index) => takeDeletions(item, found, [...path, index]) ?? []);
    return items.length === 0 && node.items.length > 0 ? undefined : { ...node, items };
  }
  if (node.type !== 'map' || node.entries.size === 0) return node;
  if (textAt(node, '$patch') === 'delete') {
    found.push({ path, marker: node });
    return undefined;
  }
  const entries = new Map<string, ConfigNode>();
  for (const [key, child] of node.entries) {
    const rest = takeDeletions(child, found, [...path, key]);
    if (rest) entries.set(key, rest);
  }
  return entries.size === 0 ? undefined : { ...node, entries };
}

/** An item is picked by the first key beside the directive. */
const pickerOf = ({ entries }: MapNode): string | undefined => [...entries.keys()].find((key) => key !== '$patch');

/** What is wrong with a directive whatever the config. */
export function flawOf({ path, marker }: Deletion): string | undefined {
  if (path.slice(0, -1).some((step) => typeof step === 'number'))
    return 'Nothing can be deleted inside an item of a list, only the whole item.';
  return typeof path.at(-1) === 'number' && pickerOf(marker) === undefined
    ? 'This item has no key that says which one to delete.'
    : undefined;
}

/** Go has these structs even where the config leaves them out. */
const ALWAYS_PRESENT =
  /^(?:machine\.registries|cluster\.discovery\.registries(?:\.\w+)?|provisioning(?:\.diskSelector)?|encryption|filesystem|portSelector|searchDomains|selector|stp|vlan|mount|discovery(?:\.volumeSelector)?)$/;

/** Their Go fields have no YAML tag, by which Talos would find them. */
const isPartOfKeyPair = (key: string, type: ValueType | undefined): boolean =>
  (key === 'crt' || key === 'key') && type?.shape === 'scalar' && type.name === 'base64';

function deleteIn(node: ConfigNode, type: ValueType, deletion: Deletion, depth: number): ConfigNode | undefined {
  const { path, marker } = deletion;
  const step = path[depth];
  if (node.type === 'unknown' || step === undefined) return node;
  if (typeof step === 'number') {
    const key = pickerOf(marker) ?? '';
    if (node.type !== 'list' || type.shape !== 'list' || isPartOfKeyPair(key, typeBelow(type.item, key)))
      return undefined;
    const values = node.items.map((item) => childOf(item, key));
    if ([childOf(marker, key), ...values].some((value) => value?.type === 'unknown'))
      return { type: 'unknown', origin: node.origin };
    // Talos compares text, so a number picks nothing.
    const index = values.findIndex((value) => value?.type === 'scalar' && value.value === textAt(marker, key));
    return index < 0 ? undefined : { ...node, items: node.items.toSpliced(index, 1) };
  }
  const inner = typeBelow(type, step);
  if (node.type !== 'map' || !inner || isPartOfKeyPair(step, inner)) return undefined;
  const child = node.entries.get(step);
  if (depth === path.length - 1)
    return child || type.shape === 'struct' ? withoutEntry(node, step, marker.origin) : undefined;
  const implied: ConfigNode | undefined = ALWAYS_PRESENT.test(path.slice(0, depth + 1).join('.'))
    ? { type: 'map', origin: node.origin, entries: new Map() }
    : undefined;
  const target = child ?? implied;
  const rest = target && deleteIn(target, inner, deletion, depth + 1);
  return rest && withEntry(node, step, rest);
}

export function applyDeletion(document: MapNode, type: ValueType, deletion: Deletion, faults: LoadFault[]): MapNode {
  const rest = deleteIn(document, type, deletion, 0);
  if (rest?.type === 'map') return rest;
  const { path, marker } = deletion;
  const message =
    typeof path.at(-1) === 'number'
      ? `${formatPath(path.slice(0, -1))} has no item with this ${quote(pickerOf(marker))} to delete.`
      : `The config has no ${formatPath(path)} to delete.`;
  faults.push({ code: 'patch-fails', origin: marker.origin, message });
  return document;
}
