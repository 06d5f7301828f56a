// Binds YAML to Go types, as the installer and operators do with their own configs.

import { compareText, groupBy } from '../../core/collections.ts';
import { parseCidr } from '../../core/go/network.ts';
import { isObject, type Json, type JsonObject, listAt, objectAt, type Path, valueAt } from '../../core/json.ts';
import { memoize } from '../../core/memoize.ts';
import { isIn, type Release } from '../../core/releases.ts';
import { parseQuantity } from '../builtin/quantity.ts';
import type { SchemaFault, UnknownFieldFault } from '../fault.ts';
import { type FieldTypes, type StructType, type TextType, type Type, text } from './types.ts';

export interface Decoded {
  /** Names are in their proper case. Nulls and values of the wrong type are left out, but for a list's items. */
  value: JsonObject;
  faults: SchemaFault[];
  /** The text fields that were written as a number or a boolean. */
  coerced: Path[];
}

interface Decoding extends Omit<Decoded, 'value'> {
  release: Release;
  /** Without it, names match in any letter case. */
  exactCase?: boolean;
}

const isText = (value: Json): boolean => typeof value === 'string';

/** What the type takes, as messages put it, where `value` is not that. */
function mismatch(value: Json, type: Type): string | undefined {
  const unless = (fits: boolean, expected: string): string | undefined => (fits ? undefined : expected);
  switch (type.kind) {
    case 'text':
      return unless(type.strict ? isText(value) : typeof value !== 'object', 'a string');
    case 'integer':
      return unless(Number.isInteger(value), 'an integer');
    case 'boolean':
      return unless(typeof value === 'boolean', 'a boolean');
    case 'list':
      return unless(Array.isArray(value), 'a list');
    case 'raw':
      return unless(
        type.format !== 'int-or-string' || isText(value) || Number.isInteger(value),
        'an integer or a string',
      );
    default:
      return unless(isObject(value), 'a map');
  }
}

/** Completes "It must …" for a value of the right type that still cannot be decoded. */
function breach(value: Json, type: Type): string | undefined {
  if (type.kind === 'integer' && (Number(value) < type.min || Number(value) > type.max))
    return `lie between ${type.min} and ${type.max}`;
  if (type.kind === 'text' && type.format === 'cidr' && !parseCidr(String(value)))
    return 'be a network in CIDR form, such as 10.0.0.0/16';
  if (type.kind === 'raw' && type.format === 'quantity' && parseQuantity(String(value)) === undefined)
    return 'be a quantity such as 100Gi';
  return undefined;
}

/** A fraction keeps only as many digits as single precision holds. */
function asText(value: Json): string {
  if (typeof value !== 'number' || Number.isInteger(value)) return String(value);
  let digits = 1;
  while (digits < 9 && Math.fround(Number(value.toPrecision(digits))) !== Math.fround(value)) digits++;
  return String(Number(value.toPrecision(digits)));
}

const namesByLowerCase = memoize(
  (fields: FieldTypes) => new Map(Object.keys(fields).map((name) => [name.toLowerCase(), name])),
);

const existsIn = (release: Release, type: Type | undefined): type is Type =>
  type !== undefined && isIn(release, type.releases ?? {});

const isBlank = (value: Json | undefined): boolean =>
  value === undefined || value === '' || (Array.isArray(value) && value.length === 0);

/** Keys apply in byte order: of two spellings of one field the later one wins, and two maps are merged. */
function decodeStruct(written: JsonObject, { fields, others }: StructType, path: Path, decoding: Decoding): JsonObject {
  const { release, faults } = decoding;
  const known = Object.keys(fields).filter((name) => existsIn(release, fields[name]));
  const given = new Map<string, Json>();
  for (const [key, value] of Object.entries(written).sort(([a], [b]) => compareText(a, b))) {
    const name = decoding.exactCase ? key : (namesByLowerCase(fields).get(key.toLowerCase()) ?? key);
    const earlier = given.get(name);
    if (others && !known.includes(name)) decodeItem(value, others, [...path, key], decoding);
    else if (!known.includes(name)) faults.push({ code: 'unknown-field', path: [...path, key], known });
    else if (value !== null) given.set(name, isObject(earlier) && isObject(value) ? { ...earlier, ...value } : value);
  }
  const decoded: JsonObject = {};
  for (const [name, type] of Object.entries(fields)) {
    const value = given.get(name);
    const item = value === undefined ? undefined : decodeValue(value, type, [...path, name], decoding);
    if (item !== undefined) decoded[name] = item;
    if (type.required && (value === undefined || (item !== undefined && isBlank(item))))
      faults.push({ code: 'required', path: [...path, name] });
  }
  return decoded;
}

function decodeItem(item: Json, type: Type, path: Path, decoding: Decoding): Json {
  if (item !== null) return decodeValue(item, type, path, decoding) ?? null;
  // A null entry stands for an empty one, which lacks its required fields.
  if (type.kind === 'struct') decodeStruct({}, type, path, decoding);
  return null;
}

function decodeText(value: Json, { allowed }: TextType, path: Path, { faults, coerced }: Decoding): string {
  const decoded = asText(value);
  if (allowed && decoded !== '' && !allowed.includes(decoded)) faults.push({ code: 'enum', path, value, allowed });
  else if (!isText(value)) coerced.push(path);
  return decoded;
}

function decodeValue(value: Json, type: Type, path: Path, decoding: Decoding): Json | undefined {
  const expected = mismatch(value, type);
  if (expected) {
    const itemFields = type.kind === 'list' && type.item.kind === 'struct' ? Object.keys(type.item.fields) : [];
    decoding.faults.push({ code: 'type', path, value, expected, itemFields });
    return undefined;
  }
  const requirement = breach(value, type);
  if (requirement) decoding.faults.push({ code: 'constraint', path, value, requirement });
  if (type.kind === 'text') return decodeText(value, type, path, decoding);
  if (type.kind === 'list')
    return listAt(value).map((item, index) => decodeItem(item, type.item, [...path, index], decoding));
  if (!isObject(value) || type.kind === 'raw') return value;
  if (type.kind === 'struct') return decodeStruct(value, type, path, decoding);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, decodeItem(item, text, [...path, key], decoding) ?? '']),
  );
}

export function decodeTyped(value: Json, type: StructType, release: Release): Decoded {
  const decoding: Decoding = { release, faults: [], coerced: [] };
  const decoded = objectAt(decodeValue(value ?? {}, type, [], decoding)) ?? {};
  return { value: decoded, faults: decoding.faults, coerced: decoding.coerced };
}

/** What is wrong with a value that lies at `path`, where names have to match exactly. As in Go, null fits every type. */
export function strictFaults(value: Json, type: Type, release: Release, path: Path = []): SchemaFault[] {
  const decoding: Decoding = { release, exactCase: true, faults: [], coerced: [] };
  decodeItem(value, type, path, decoding);
  return decoding.faults;
}

/** Whether an unknown field is a known one in another letter case, which a lenient decoder takes for it. */
export const differsInCase = ({ path, known }: UnknownFieldFault): boolean =>
  known.some((name) => name.toLowerCase() === String(path.at(-1)).toLowerCase());

/**
 * A path into the decoded value, spelt as the file spells it. Of several spellings it takes the one that holds most of
 * the path, then the exact one, and then the one that applies last.
 */
export function spelling(root: Json | undefined, path: Path): Path {
  return follow(root, path).path;
}

const keysByLowerCase = memoize((object: JsonObject) =>
  groupBy(Object.keys(object).sort(compareText), (key) => key.toLowerCase()),
);

/** An exact match wins a tie, since the keys of a dictionary keep their case. */
function spellingsOf(name: string, object: JsonObject): string[] {
  const keys = keysByLowerCase(object).get(name.toLowerCase()) ?? [];
  return [...keys.filter((key) => key !== name), ...keys.filter((key) => key === name)];
}

function follow(value: Json | undefined, [step, ...rest]: Path): { path: Path; found: number } {
  if (step === undefined) return { path: [], found: 0 };
  const keys = typeof step === 'number' ? [step] : spellingsOf(step, objectAt(value) ?? {});
  let best = { path: [step, ...rest], found: 0 };
  for (const key of keys) {
    const child = valueAt(value, key);
    const below = follow(child, rest);
    if (child !== undefined && below.found + 1 >= best.found)
      best = { path: [key, ...below.path], found: below.found + 1 };
  }
  return best;
}
