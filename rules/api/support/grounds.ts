// A finding that compares fields names the others, so that the engine drops it where one of them is a placeholder.

import type { Details, Field } from '../../../src/rule-api/index.ts';
import { listAt, type Path, type Subject, valueAt } from '../../../src/rule-api/values.ts';

const MAX_NAMES = 8;

export const givenPaths = (at: Subject, paths: readonly Path[]): Required<Pick<Details, 'related'>> => ({
  related: paths
    .filter((path) => valueAt(at.value, ...path) !== undefined)
    .map((path) => ({ at, path, message: 'It depends on this.' })),
});

/** Where each item of a list has its name. A long list stands for the names in it. */
export function namePaths(owner: Subject, list: Path, name: Path = ['name']): Path[] {
  const items = listAt(owner.value, ...list);
  return items.length > MAX_NAMES ? [list] : items.map((_, index) => [...list, index, ...name]);
}

/** For a name that is not found in these lists. */
export const givenNamesIn = <T>({ at: owner, path }: Field<T>, ...keys: (keyof T & string)[]): Details =>
  givenPaths(
    owner,
    keys.flatMap((key) => namePaths(owner, [...path, key])),
  );
