import { sum } from '../../../core/collections.ts';
import { fail, tooCostly } from '../errors.ts';
import { compare, Duration, isList, keyOf, type List, type Value } from '../values.ts';
import {
  A,
  anyList,
  bool,
  define,
  double,
  duration,
  dyn,
  int,
  list,
  ORDERED,
  type Overload,
  since,
  toInt,
  toUint,
  uint,
} from './overload.ts';

const LONGEST_RANGE = 100_000;

const total = (counts: readonly bigint[]): bigint => counts.reduce((a, b) => a + b, 0n);

function extreme(items: List, sign: number): Value {
  if (items.length === 0) fail('it takes the least or greatest item of an empty list');
  return items.reduce((best, item) => (compare(item, best) * sign > 0 ? item : best));
}

const isIn = (items: List): ((item: Value) => boolean) => {
  const keys = new Set(items.map(keyOf));
  return (item) => keys.has(keyOf(item));
};

const flatten = (items: List, depth: bigint): List =>
  items.flatMap((item) => (isList(item) && depth > 0 ? flatten(item, depth - 1n) : [item]));

function slice(items: List, start: bigint, end: bigint): List {
  if (start < 0 || start > end || end > items.length) fail('a slice is out of range');
  return items.slice(Number(start), Number(end));
}

const range = (length: bigint): bigint[] =>
  length > LONGEST_RANGE ? tooCostly() : Array.from({ length: Number(length) }, (_, index) => BigInt(index));

export const lists = (): Overload[] => [
  ...ORDERED.flatMap((item) => [
    define('.isSorted', [list(item)], bool, (items) =>
      items.every((one, index) => compare(items[index - 1] ?? one, one) <= 0),
    ),
    define('.min', [list(item)], item, (items) => extreme(items, -1)),
    define('.max', [list(item)], item, (items) => extreme(items, 1)),
  ]),
  define('.sum', [list(int)], int, (items) => toInt(total(items))),
  define('.sum', [list(uint)], uint, (items) => toUint(total(items.map(({ count }) => count)))),
  define('.sum', [list(double)], double, sum),
  define('.sum', [list(duration)], duration, (items) => new Duration(total(items.map(({ count }) => count)))),
  define('.indexOf', [anyList, A], int, (items, item) => BigInt(items.map(keyOf).indexOf(keyOf(item)))),
  define('.lastIndexOf', [anyList, A], int, (items, item) => BigInt(items.map(keyOf).lastIndexOf(keyOf(item)))),
  ...since('1.29', [
    define('sets.contains', [anyList, anyList], bool, (a, b) => b.every(isIn(a))),
    define('sets.intersects', [anyList, anyList], bool, (a, b) => b.some(isIn(a))),
    define('sets.equivalent', [anyList, anyList], bool, (a, b) => b.every(isIn(a)) && a.every(isIn(b))),
  ]),
  ...since('1.34', [
    define('.slice', [anyList, int, int], anyList, slice),
    define('.flatten', [anyList], list(dyn), (items) => flatten(items, 1n)),
    define('.flatten', [anyList, int], list(dyn), (items, depth) =>
      depth < 0 ? fail('a depth is negative') : flatten(items, depth),
    ),
    define('.distinct', [anyList], anyList, (items) => [...new Map(items.map((item) => [keyOf(item), item])).values()]),
    define('.reverse', [anyList], anyList, (items) => items.toReversed()),
    define('.sort', [anyList], anyList, (items) => items.toSorted(compare)),
    define('lists.range', [int], list(int), range),
  ]),
];
