// A value is unknown where a placeholder stands for it, or where it failed decoding. Nothing is concluded from one.
import { type Path, valueAt } from '../core/json.ts';
import { hasPlaceholder, holdsPlaceholder } from '../core/placeholders.ts';
import type { Place } from '../core/rule.ts';

/** Thrown on reading an unknown field. */
export class UnknownValue extends Error {}

/** Runs a check as far as it gets without an unknown value. */
export function whereKnown<T>(check: () => T): T | undefined {
  try {
    return check();
  } catch (error) {
    if (error instanceof UnknownValue) return undefined;
    throw error;
  }
}

/** Checks each item by itself, so that an unknown value in one does not keep the others from being checked. */
export function checkEach<Item>(items: Iterable<Item>, check: (item: Item) => void): void {
  for (const item of items) whereKnown(() => check(item));
}

export const keyOfPath = (path: Path): string => path.join('\0');

/** The written places whose values are unknown. Like the installer, it takes no notice of letter case. */
export class UnknownPlaces {
  readonly #keys = new Set<string>();

  constructor(paths: readonly Path[]) {
    for (const path of paths) this.add(path);
  }

  add(path: Path): void {
    this.#keys.add(keyOfPath(path).toLowerCase());
  }

  has(path: Path): boolean {
    return this.#keys.size > 0 && this.#keys.has(keyOfPath(path).toLowerCase());
  }

  /** Whether the value at `path` is unknown, lies in one that is, or holds one. */
  touches(path: Path): boolean {
    const below = keyOfPath([...path, '']).toLowerCase();
    return (
      path.some((_, index) => this.has(path.slice(0, index + 1))) ||
      [...this.#keys].some((key) => key.startsWith(below))
    );
  }
}

/** Whether the value at a place is a placeholder, holds one, or lies in one. */
export function restsOn({ at, path, part }: Place, placeholder: RegExp): boolean {
  // What seems to be missing below a placeholder may be in the text that replaces it.
  const around = [at.value, ...path.map((_, length) => valueAt(at.value, ...path.slice(0, length)))];
  if ([...around, ...path, at.identity?.apiVersion, at.identity?.kind].some((one) => hasPlaceholder(one, placeholder)))
    return true;
  return part !== 'key' && path.length > 0 && holdsPlaceholder(valueAt(at.value, ...path), placeholder);
}
