import { fail, Unsupported } from '../errors.ts';
import { compare, equals, keyOf, type List, unorderedLists, type Value } from '../values.ts';
import {
  A,
  anyList,
  B,
  bool,
  bytes,
  constantCost,
  define,
  double,
  int,
  type Kind,
  map,
  ORDERED,
  type Overload,
  string,
  toInt,
  toUint,
  uint,
} from './overload.ts';

const divisor = (value: bigint): bigint => value || fail('it divides by zero');

const INTEGER_ARITHMETIC: Readonly<Record<string, (a: bigint, b: bigint) => bigint>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / divisor(b),
  '%': (a, b) => a % divisor(b),
};

const RELATIONS: Readonly<Record<string, (order: number) => boolean>> = {
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

function relations(): Overload[] {
  const numbers: Kind<Value>[] = [int, uint, double];
  return Object.entries(RELATIONS).flatMap(([name, holds]) =>
    ORDERED.flatMap((left) =>
      (numbers.includes(left) ? numbers : [left]).map((right) =>
        define(name, [left, right], bool, (a, b) => holds(compare(a, b))),
      ),
    ),
  );
}

function concatenate(left: List, right: List): List {
  const listType = unorderedLists.get(left);
  if (!listType) return [...left, ...right];
  if (listType === 'map') throw new Unsupported('it merges lists by their keys');
  const present = new Set(left.map(keyOf));
  const union = [...left, ...right.filter((item) => !present.has(keyOf(item)))];
  unorderedLists.set(union, 'set');
  return union;
}

export const operators = (): Overload[] => [
  define('!', [bool], bool, (a) => !a),
  define('==', [A, A], bool, equals),
  define('!=', [A, A], bool, (a, b) => !equals(a, b)),
  ...relations(),
  ...Object.entries(INTEGER_ARITHMETIC).flatMap(([name, apply]) => [
    define(name, [int, int], int, (a, b) => toInt(apply(a, b))),
    define(name, [uint, uint], uint, (a, b) => toUint(apply(a.count, b.count))),
  ]),
  define('+', [double, double], double, (a, b) => a + b),
  define('-', [double, double], double, (a, b) => a - b),
  define('*', [double, double], double, (a, b) => a * b),
  define('/', [double, double], double, (a, b) => a / b),
  define('-', [int], int, (a) => toInt(-a)),
  define('-', [double], double, (a) => -a),
  define('+', [string, string], string, (a, b) => a + b),
  define('+', [bytes, bytes], bytes, (a, b) => Buffer.concat([a, b])),
  define('+', [anyList, anyList], anyList, concatenate),
  define('in', [A, anyList], bool, (item, items) => items.map(keyOf).includes(keyOf(item))),
  define(
    'in',
    [A, map(A, B)],
    bool,
    (key, entries) => entries.get(key) !== undefined,
    ([key = 1]) => key,
  ),
  ...['size', '.size'].flatMap((name) => [
    define(name, [string], int, (text) => BigInt([...text].length)),
    define(name, [bytes], int, ({ length }) => BigInt(length), constantCost),
    define(name, [anyList], int, ({ length }) => BigInt(length), constantCost),
    define(name, [map(A, B)], int, ({ size }) => BigInt(size), constantCost),
  ]),
];
