// A finding that compares fields names the others, so that the engine drops it where one of them is a placeholder.

import { listAt, type Path, valueAt } from '../../../src/core/json.ts';
import type { Resource } from '../../../src/model/cluster.ts';
import type { Details, Field } from './field.ts';

const MOST_NAMES = 8;

export const givenPaths = (at: Resource, paths: readonly Path[]): Required<Pick<Details, 'related'>> => ({
  related: paths
    .filter((path) => valueAt(at.value, ...path) !== undefined)
    .map((path) => ({ at, path, message: 'It depends on this.' })),
});

export const given = (first: Field<unknown>, ...others: readonly Field<unknown>[]): ReturnType<typeof givenPaths> =>
  givenPaths(
    first.scope.owner,
    [first, ...others].map(({ path }) => path),
  );

/** Where each item of a list has its name. A long list stands for the names in it. */
export function namePaths(owner: Resource, list: Path, name: Path = ['name']): Path[] {
  const items = listAt(owner.value, ...list);
  return items.length > MOST_NAMES ? [list] : items.map((_, index) => [...list, index, ...name]);
}

/** For a name that is not found in these lists. */
export const givenNamesIn = <T>({ scope: { owner }, path }: Field<T>, ...keys: (keyof T & string)[]): Details =>
  givenPaths(
    owner,
    keys.flatMap((key) => namePaths(owner, [...path, key])),
  );
