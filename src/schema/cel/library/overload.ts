// A function is declared once, for the type checker and the evaluator alike.

import type { VersionId } from '../../../core/versions.ts';
import { fail } from '../errors.ts';
import { BOOL, type CelType, DURATION, INT, listOf, named, optionalOf, STRING, TIMESTAMP } from '../types.ts';
import { CelMap, Duration, isList, type List, Optional, Timestamp, Uint, type Value } from '../values.ts';

export interface Overload {
  /** A method's name starts with a dot. */
  name: string;
  params: readonly CelType[];
  result: CelType;
  /** The Kubernetes that brought it. */
  since?: VersionId<'kubernetes'>;
  accepts(args: readonly Value[]): boolean;
  run(args: readonly Value[]): Value;
  /** From the weights of the arguments. Default: their sum. */
  cost?(weights: readonly number[]): number;
}

/** A CEL type together with the JavaScript values that have it. */
export interface Kind<T extends Value> {
  type: CelType;
  has(value: Value): value is T;
}

export function define<Args extends readonly Value[], Result extends Value>(
  name: string,
  params: { readonly [Index in keyof Args]: Kind<Args[Index]> },
  result: Kind<Result>,
  run: (...args: Args) => NoInfer<Result>,
  cost?: Overload['cost'],
): Overload {
  const accepts = (args: readonly Value[]): args is Args =>
    args.length === params.length && params.every((param, index) => param.has(args[index] ?? null));
  return {
    name,
    params: params.map(({ type }) => type),
    result: result.type,
    accepts,
    run: (args) => (accepts(args) ? run(...args) : fail(`${name} does not take such arguments`)),
    cost,
  };
}

export const since = (version: VersionId<'kubernetes'>, overloads: readonly Overload[]): Overload[] =>
  overloads.map((overload) => ({ ...overload, since: version }));

export const constantCost = (): number => 1;

export const instances = <T extends Value>(type: CelType, of: abstract new (...args: never[]) => T): Kind<T> => ({
  type,
  has: (value): value is T => value instanceof of,
});

const anything = (name: string): Kind<Value> => ({ type: named(name), has: (_): _ is Value => true });

export const A = anything('A');
export const B = anything('B');
export const dyn = anything('dyn');
export const bool: Kind<boolean> = { type: BOOL, has: (value) => typeof value === 'boolean' };
export const int: Kind<bigint> = { type: INT, has: (value) => typeof value === 'bigint' };
export const double: Kind<number> = { type: named('double'), has: (value) => typeof value === 'number' };
export const string: Kind<string> = { type: STRING, has: (value) => typeof value === 'string' };
export const bytes: Kind<Uint8Array> = { type: named('bytes'), has: (value) => value instanceof Uint8Array };
export const uint = instances(named('uint'), Uint);
export const duration = instances(DURATION, Duration);
export const timestamp = instances(TIMESTAMP, Timestamp);

export const anyList: Kind<List> = { type: listOf(A.type), has: isList };

export const list = <T extends Value>(item: Kind<T>): Kind<readonly T[]> => ({
  type: listOf(item.type),
  has: (value): value is readonly T[] => isList(value) && value.every(item.has),
});

export const map = (key: Kind<Value>, value: Kind<Value>): Kind<CelMap> =>
  instances(named('map', key.type, value.type), CelMap);

export const optional = (value: Kind<Value>): Kind<Optional> => instances(optionalOf(value.type), Optional);

/** The types that `<` orders. */
export const ORDERED: readonly Kind<Value>[] = [int, uint, double, bool, string, bytes, duration, timestamp];

export const toInt = (value: bigint): bigint =>
  BigInt.asIntN(64, value) === value ? value : fail('an integer overflows');

export const toUint = (value: bigint): Uint =>
  BigInt.asUintN(64, value) === value ? new Uint(value) : fail('an unsigned integer overflows');

/** The methods of a type that has an order but no `<`. */
export const comparisons = <T extends Value>(kind: Kind<T>, order: (a: T, b: T) => number): Overload[] => [
  define('.compareTo', [kind, kind], int, (a: T, b: T) => BigInt(Math.sign(order(a, b)))),
  define('.isLessThan', [kind, kind], bool, (a: T, b: T) => order(a, b) < 0),
  define('.isGreaterThan', [kind, kind], bool, (a: T, b: T) => order(a, b) > 0),
];
