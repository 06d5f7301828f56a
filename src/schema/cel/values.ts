import { compareText, sum } from '../../core/collections.ts';
import { memoize } from '../../core/memoize.ts';
import { fail } from './errors.ts';

/** An `int` is a bigint and a `double` is a number. */
export type Value = null | boolean | bigint | number | string | Uint8Array | List | CelMap | Optional | Scalar;

export type List = readonly Value[];

/** A value of a type that JavaScript lacks. Two of one type are equal when their texts are. */
export abstract class Scalar {
  abstract readonly type: string;
  abstract readonly text: string;
}

abstract class Counted extends Scalar {
  readonly count: bigint;
  readonly text: string;

  constructor(count: bigint) {
    super();
    this.count = count;
    this.text = String(count);
  }
}

export class Uint extends Counted {
  readonly type = 'uint';
}

/** Counts nanoseconds. */
export class Duration extends Counted {
  readonly type = 'google.protobuf.Duration';
}

/** Counts nanoseconds since 1970. */
export class Timestamp extends Counted {
  readonly type = 'google.protobuf.Timestamp';
}

export class TypeValue extends Scalar {
  readonly type = 'type';
  readonly text: string;

  constructor(name: string) {
    super();
    this.text = name;
  }
}

export class Optional {
  readonly value: Value | undefined;

  constructor(value?: Value) {
    this.value = value;
  }
}

export class CelMap {
  private readonly byKey = new Map<string, readonly [Value, Value]>();
  /** An object with named fields, whose names a rule writes escaped. */
  readonly isObject: boolean;

  constructor(entries: Iterable<readonly [Value, Value]>, isObject = false) {
    for (const entry of entries) this.byKey.set(keyOf(entry[0]), entry);
    this.isObject = isObject;
  }

  get size(): number {
    return this.byKey.size;
  }

  get(key: Value): Value | undefined {
    return this.byKey.get(keyOf(key))?.[1];
  }

  entries(): (readonly [Value, Value])[] {
    return [...this.byKey.values()];
  }
}

/** The lists whose order does not count, by their `x-kubernetes-list-type`. */
export const unorderedLists = new WeakMap<List, 'set' | 'map'>();

export const isList = (value: Value | undefined): value is List => Array.isArray(value);

export function typeNameOf(value: Value): string {
  if (value === null) return 'null_type';
  if (value instanceof Scalar) return value.type;
  if (value instanceof Optional) return 'optional_type';
  if (value instanceof Uint8Array) return 'bytes';
  if (typeof value === 'object') return isList(value) ? 'list' : 'map';
  if (typeof value === 'bigint') return 'int';
  if (typeof value === 'number') return 'double';
  return typeof value === 'string' ? 'string' : 'bool';
}

/** A text that equal values share, so that sets and maps need no pairwise comparison. */
export function keyOf(value: Value): string {
  if (typeof value === 'string') return `s${value.length}:${value}`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Scalar) return value instanceof Uint ? value.text : `${value.type}(${value.text})`;
  if (value instanceof Optional) return `optional(${value.value === undefined ? '' : keyOf(value.value)})`;
  if (value instanceof Uint8Array) return `bytes(${value.join()})`;
  if (value instanceof CelMap) return `{${value.entries().map(keyOf).sort()}}`;
  return `[${unorderedLists.has(value) ? value.map(keyOf).sort() : value.map(keyOf)}]`;
}

/** As on the server, the list on the left decides whether order counts. */
export function equals(left: Value, right: Value): boolean {
  if (!isList(left) || !isList(right)) return keyOf(left) === keyOf(right);
  if (unorderedLists.has(left)) return String(left.map(keyOf).sort()) === String(right.map(keyOf).sort());
  return left.length === right.length && left.every((item, index) => equals(item, right[index] ?? null));
}

function magnitudeOf(value: Value): bigint | number | undefined {
  if (typeof value === 'bigint' || typeof value === 'number') return value;
  return value instanceof Uint ? value.count : undefined;
}

export const compareNumbers = (a: bigint | number, b: bigint | number): number => Number(a > b) - Number(a < b);

export function compare(left: Value, right: Value): number {
  const [a, b] = [magnitudeOf(left), magnitudeOf(right)];
  if (Number.isNaN(a) || Number.isNaN(b)) return fail('it orders a value that is not a number');
  if (a !== undefined && b !== undefined) return compareNumbers(a, b);
  if (typeof left === 'string' && typeof right === 'string') return compareText(left, right);
  if (typeof left === 'boolean' && typeof right === 'boolean') return Number(left) - Number(right);
  if (left instanceof Uint8Array && right instanceof Uint8Array) return Buffer.compare(left, right);
  if (left instanceof Counted && right instanceof Counted && left.type === right.type)
    return compareNumbers(left.count, right.count);
  return fail(`it compares ${typeNameOf(left)} with ${typeNameOf(right)}`);
}

const weightOfParts = memoize((whole: List | CelMap): number =>
  sum(isList(whole) ? whole.map(weightOf) : whole.entries().flat().map(weightOf)),
);

/** The work of reading a value once, in units of the cost limit. */
export function weightOf(value: Value): number {
  if (typeof value === 'string' || value instanceof Uint8Array) return 1 + value.length / 10;
  if (value instanceof Scalar) return weightOf(value.text);
  if (value instanceof Optional) return 1 + weightOf(value.value ?? null);
  return isList(value) || value instanceof CelMap ? 1 + weightOfParts(value) : 1;
}
