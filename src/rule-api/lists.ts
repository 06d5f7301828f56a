// Checks on a few fields together.
import { listed, quote } from '../core/wording.ts';
import type { Details, Field } from '../model/field.ts';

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

export const pick = <T>(parent: Field<T>, ...keys: (keyof T & string)[]): Any[] => keys.map((key) => parent.entry(key));

export const isSet = (field: Any): boolean => field.isSet;

export function needAll(fields: readonly Any[], but: string, details?: Details): void {
  for (const field of fields) field.need(but, details);
}

export function forbidAll(fields: readonly Any[], reason: string, details?: Details): void {
  for (const field of fields) field.forbid(reason, details);
}

/** Points a finding to one other field. */
export const relatedTo = (field: Any, message: string): Details => ({ related: [field.related(message)] });

/** Each item whose identity an earlier one has, with the first of those. One without an identity is passed over. */
export function repeatsAmong<T>(
  items: readonly Field<T>[],
  identityOf: (item: Field<T>) => unknown = ({ text }) => text,
): [Field<T>, Field<T>][] {
  const firsts = new Map<unknown, Field<T>>();
  const repeats: [Field<T>, Field<T>][] = [];
  for (const item of items.length < 2 ? [] : items) {
    const identity = item.isKnown ? identityOf(item) : undefined;
    const first = firsts.get(identity);
    if (first) repeats.push([item, first]);
    else if (identity !== undefined) firsts.set(identity, item);
  }
  return repeats;
}

export function uniqueBy<T>(
  items: readonly Field<T>[],
  identityOf: (value: T) => unknown,
  what: (value: T) => string,
): void {
  for (const [item, first] of repeatsAmong(items, ({ value }) =>
    value === undefined ? undefined : identityOf(value),
  )) {
    const [predicate, atFirst] = item.phrases.repeat(item.value === undefined ? '' : what(item.value), first.label);
    item.refuse(predicate, relatedTo(first, atFirst));
  }
}

export function unique(fields: readonly Field[]): void {
  uniqueBy(
    fields,
    (value) => (value === '' ? undefined : value),
    (value) => `the value ${quote(value)}`,
  );
}

export function atMostItems(list: Field<readonly unknown[]>, most: number): void {
  const count = list.ifSet?.value?.length ?? 0;
  if (count > most) list.refuse(`has ${count} entries, but ${list.phrases.limit} ${most}`);
}

/** In a list where "*" means everything, it has to stand alone. */
export function wildcardAlone(items: readonly Field<string>[]): void {
  if (items.length > 1) items.find(({ value }) => value === '*')?.refuseValue('a wildcard must be the only entry');
}
