import { fail } from '../errors.ts';
import { CelMap, Duration, isList, Optional, Uint, type Value } from '../values.ts';
import { A, anyList, bool, constantCost, define, list, type Overload, optional } from './overload.ts';

function isZero(value: Value): boolean {
  if (isList(value) || value instanceof Uint8Array) return value.length === 0;
  if (value instanceof Uint || value instanceof Duration) return value.count === 0n;
  return value instanceof CelMap ? value.size === 0 : !value;
}

const valueIn = ({ value }: Optional): Value =>
  value === undefined ? fail('it reads an optional that is empty') : value;

export function optionals(): Overload[] {
  const maybe = optional(A);
  return [
    define('optional.none', [], maybe, () => new Optional()),
    define('optional.of', [A], maybe, (value) => new Optional(value), constantCost),
    define(
      'optional.ofNonZeroValue',
      [A],
      maybe,
      (value) => new Optional(isZero(value) ? undefined : value),
      constantCost,
    ),
    define('.hasValue', [maybe], bool, ({ value }) => value !== undefined, constantCost),
    define('.value', [maybe], A, valueIn, constantCost),
    define('.or', [maybe, maybe], maybe, (first, other) => (first.value === undefined ? other : first), constantCost),
    define('.orValue', [maybe, A], A, ({ value }, other) => (value === undefined ? other : value), constantCost),
    define('.first', [anyList], maybe, (items) => new Optional(items[0]), constantCost),
    define('.last', [anyList], maybe, (items) => new Optional(items.at(-1)), constantCost),
    ...['optional.unwrap', '.unwrapOpt'].map((name) =>
      define(name, [list(maybe)], anyList, (items) => items.filter(({ value }) => value !== undefined).map(valueIn)),
    ),
  ];
}
