// What an expression comes to, together with the place where a user would change it.
import { isObject, type Json, type Path } from '../../../core/json.ts';
import type { SourceFile, Subject } from '../../../core/source-file.ts';
import { readJson, wholeFile } from '../../../syntax/hcl/json.ts';
import type { Locator, Scalar } from '../../../syntax/hcl/tree.ts';

export type Value = { locate: Locator; isDefault?: boolean } & (
  | { kind: 'scalar'; scalar: Scalar }
  | { kind: 'list'; items: readonly Value[] }
  /** Where `isPartial`, a key that is missing is unknown instead of absent. */
  | { kind: 'map'; entries: ReadonlyMap<string, Value>; isPartial?: boolean }
  /** A string that holds JSON, from a heredoc, a file or `jsonencode`. */
  | { kind: 'json'; decoded: Value }
  /** A string may still have a known `ending`, and a list of blocks may have `possibleItems`. */
  | { kind: 'unknown'; ending?: string; possibleItems?: readonly Value[] }
);

const DEEPEST = 32;

export const unknown = (locate: Locator): Value => ({ kind: 'unknown', locate });

export const scalar = (value: Scalar, locate: Locator): Value => ({ kind: 'scalar', scalar: value, locate });

/** To Terraform, an argument that is null was not given. */
export const isNull = (value: Value | undefined): boolean =>
  value === undefined || (value.kind === 'scalar' && value.scalar === null);

/** Undefined only where the field is certainly not set. */
export function fieldOf(value: Value | undefined, name: string): Value | undefined {
  if (!value || isNull(value)) return undefined;
  if (value.kind !== 'map') return unknown(value.locate);
  const field = value.entries.get(name) ?? (value.isPartial ? unknown(value.locate) : undefined);
  return isNull(field) ? undefined : field;
}

// Terraform converts between strings, numbers and booleans wherever it can, and so do these.

export const textOf = (value: Value | undefined): string | undefined =>
  value?.kind === 'scalar' && value.scalar !== null ? String(value.scalar) : undefined;

export function numberOf(value: Value | undefined): number | undefined {
  const text = textOf(value) ?? '';
  return /^-?\d+(?:\.\d+)?$/.test(text) ? Number(text) : undefined;
}

export function booleanOf(value: Value | undefined): boolean | undefined {
  const text = textOf(value);
  return text === 'true' || text === 'false' ? text === 'true' : undefined;
}

/** All the items of a list. One that is not set has none, and one that is unknown gives undefined. */
export function itemsOf(value: Value | undefined): readonly Value[] | undefined {
  if (isNull(value)) return [];
  return value?.kind === 'list' ? value.items : undefined;
}

/** The items that a list has or may have. */
export const possibleItemsOf = (value: Value | undefined): readonly Value[] =>
  (value?.kind === 'unknown' ? value.possibleItems : itemsOf(value)) ?? [];

export interface JsonReading {
  isUnknown(json: Json, path: Path): boolean;
  isPartial?: boolean;
}

/** Lists and maps are placed at their key, since they may span many lines or hold secrets. */
export function valueOfJson(document: Subject, json: Json, path: Path, reading: JsonReading): Value {
  const locate: Locator = () => document.locate(path, typeof json === 'object' ? 'key' : 'value');
  const inner = (item: Json, step: string | number): Value => valueOfJson(document, item, [...path, step], reading);
  if (path.length > DEEPEST || reading.isUnknown(json, path)) return unknown(locate);
  if (Array.isArray(json)) return { kind: 'list', items: json.map(inner), locate };
  if (!isObject(json)) return scalar(json, locate);
  const entries = new Map(Object.entries(json).map(([key, item]) => [key, inner(item, key)]));
  return { kind: 'map', entries, isPartial: reading.isPartial, locate };
}

export function jsonValueOf(source: SourceFile): Value | undefined {
  const document = readJson(wholeFile(source));
  return document && valueOfJson(document, document.value, [], { isUnknown: () => false });
}

/** Marks a value and all that is in it as a variable's default, which the environment may replace. */
export function asDefault(value: Value): Value {
  if (value.kind === 'list') return { ...value, isDefault: true, items: value.items.map(asDefault) };
  if (value.kind !== 'map') return { ...value, isDefault: true };
  return {
    ...value,
    isDefault: true,
    entries: new Map([...value.entries].map(([key, item]) => [key, asDefault(item)])),
  };
}
