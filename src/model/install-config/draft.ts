import { isObject, type Json, type JsonObject, listAt, type Path, stringAt, valueAt } from '../../core/json.ts';
import { keyOfPath, type UnknownPlaces } from '../unknown.ts';

/** Where a value that the user did not write in that place comes from: the path of a deprecated field, or a default. */
export type Provenance = Path | 'default';

/** A decoded config while it is converted and defaulted. It remembers where each added value came from. */
export class Draft {
  readonly value: JsonObject;
  readonly provenance = new Map<string, Provenance>();
  readonly unknown: UnknownPlaces;

  constructor(value: JsonObject, unknown: UnknownPlaces) {
    this.value = value;
    this.unknown = unknown;
  }

  /** Call it before `path` is filled in from `sources`: what is worked out from an unknown value is unknown too. */
  derive(path: Path, ...sources: readonly Path[]): void {
    if (!this.has(path) && sources.some((source) => this.unknown.touches(this.sourceOf(source))))
      this.unknown.add(this.sourceOf(path));
  }

  /** An empty string, an empty list and a null count as unset. */
  has(path: Path): boolean {
    const value = valueAt(this.value, ...path) ?? '';
    return Array.isArray(value) ? value.length > 0 : value !== '';
  }

  text(path: Path): string {
    return stringAt(this.value, ...path) ?? '';
  }

  /** The path of each item of a list. */
  items(path: Path): Path[] {
    return listAt(this.value, ...path).map((_, index) => [...path, index]);
  }

  /** Replaces a value, and makes the maps and lists that lead to it. */
  set(path: Path, value: Json, provenance?: Provenance): void {
    const [above, step] = [path.slice(0, -1), path.at(-1)];
    if ((valueAt(this.value, ...above) ?? null) === null) this.set(above, typeof step === 'number' ? [] : {});
    const holder = valueAt(this.value, ...above);
    if (Array.isArray(holder)) holder[Number(step)] = value;
    else if (isObject(holder)) holder[String(step)] = value;
    if (provenance) this.provenance.set(keyOfPath(path), provenance);
  }

  setDefault(path: Path, value: Json | undefined): void {
    if (value !== undefined && !this.has(path)) this.set(path, value, 'default');
  }

  /** Copies a deprecated field to `to`, unless its successor, which is `to` or holds it, is set. */
  convert(from: Path, to: Path, successor: Path = to): void {
    if (this.has(successor)) return;
    if (this.has(from)) this.copy(from, to);
    // Decoding leaves out a placeholder that stands for anything but a text.
    else if (this.unknown.has(from)) this.unknown.add(successor);
  }

  copy(from: Path, to: Path): void {
    this.set(to, structuredClone(valueAt(this.value, ...from)) ?? '', from);
  }

  /** Where the value at `path` is written. */
  sourceOf(path: Path): Path {
    for (let length = path.length; length > 0; length--) {
      const source = this.provenance.get(keyOfPath(path.slice(0, length)));
      if (source && source !== 'default') return [...source, ...path.slice(length)];
    }
    return path;
  }
}
