// Finds a place of a rendered object in a document that it was made from.
import { isDeepStrictEqual } from 'node:util';
import { isObject, type Json, type Path, valueAt } from '../../core/json.ts';

export interface Lineage {
  /** As far as the document has the place. */
  path: Path;
  /** How many steps of the rendered path are left over. */
  missing: number;
  /** Whether the document has the very value. */
  same: boolean;
}

/** The keys by which Kubernetes merges lists, the most telling first. */
export const MERGE_KEYS = ['mountPath', 'devicePath', 'containerPort', 'port', 'name', 'ip', 'topologyKey'];

/** Patches add, remove and reorder items, so an index alone proves little. */
function indexAmong(written: readonly Json[], item: Json | undefined, index: number): number | undefined {
  const key = MERGE_KEYS.find((one) => valueAt(item, one) !== undefined);
  const isAlike = (other: Json | undefined): boolean =>
    key ? valueAt(other, key) === valueAt(item, key) : isDeepStrictEqual(other, item);
  if (isAlike(written[index])) return index;
  const equal = written.findIndex((other) => isDeepStrictEqual(other, item));
  const found = equal >= 0 ? equal : written.findIndex(isAlike);
  if (found >= 0) return found;
  return !key && isObject(item) && index < written.length ? index : undefined;
}

export function follow(rendered: Json | undefined, written: Json | undefined, path: Path): Lineage {
  const found: (string | number)[] = [];
  let [ours, theirs] = [rendered, written];
  for (const step of path) {
    ours = valueAt(ours, step);
    const next = typeof step === 'number' && Array.isArray(theirs) ? indexAmong(theirs, ours, step) : step;
    if (next === undefined || valueAt(theirs, next) === undefined) break;
    theirs = valueAt(theirs, next);
    found.push(next);
  }
  const missing = path.length - found.length;
  return { path: found, missing, same: missing === 0 && isDeepStrictEqual(ours, theirs) };
}
