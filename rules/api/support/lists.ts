// Checks on a few fields together.
import { formatPath } from '../../../src/core/json.ts';
import { listed, quote } from '../../../src/core/wording.ts';
import type { Field, Scalar } from './field.ts';

type Any = Field<unknown>;

const namesOf = (fields: readonly Any[]): string[] => fields.map(({ name }) => name);

export function atMostOne(fields: readonly Any[]): void {
  const [first, ...others] = fields.filter(({ isSet }) => isSet);
  for (const other of others) other.forbid(`together with ${first?.name}`);
}

export function atLeastOne(parent: Any, fields: readonly Any[]): void {
  if (!fields.some(({ isSet }) => isSet)) parent.refuse(`needs ${listed(namesOf(fields), 'or')}`);
}

export function exactlyOne(parent: Any, fields: readonly Any[]): void {
  atLeastOne(parent, fields);
  atMostOne(fields);
}

export const pick = <T>(parent: Field<T>, ...keys: (keyof T & string)[]): Any[] => keys.map((key) => parent.get(key));

/** The field `key` of each item. */
export const pluck = <T, Key extends keyof T & string>(
  items: readonly Field<T>[],
  key: Key,
): Field<NonNullable<T[Key]>>[] => items.map((item) => item.get(key));

/** Refuses each item whose identity an earlier one has. An item without an identity is passed over. */
export function uniqueBy<T>(
  items: readonly Field<T>[],
  identityOf: (value: T) => Scalar | undefined,
  what: (value: T) => string,
): void {
  if (items.length < 2) return;
  const firsts = new Map<Scalar, Field<T>>();
  for (const item of items) {
    const identity = item.value === undefined ? undefined : identityOf(item.value);
    if (item.value === undefined || identity === undefined) continue;
    const first = firsts.get(identity);
    if (!first) firsts.set(identity, item);
    else {
      const related = [{ at: first.scope.owner, path: first.path, message: 'The first use.' }];
      item.refuse(`repeats ${what(item.value)} of ${formatPath(first.path)}`, { related });
    }
  }
}

export function unique(fields: readonly Field<Scalar>[]): void {
  uniqueBy(
    fields,
    (value) => (value === '' ? undefined : value),
    (value) => `the value ${quote(value)}`,
  );
}

export function atMostItems(list: Field<readonly unknown[]>, most: number): void {
  const count = list.value?.length ?? 0;
  if (count > most) list.refuse(`has ${count} entries, but can have at most ${most}`);
}

/** In a list where "*" means everything, it has to stand alone. */
export function wildcardAlone(items: readonly Field<string>[]): void {
  if (items.length > 1) items.find(({ value }) => value === '*')?.refuseValue('a wildcard must be the only entry');
}
