// The types that a cursor has as it moves through a value. Below plain JSON, anything may be found.
import type { Json, Path } from '../core/json.ts';

export type Scalar = string | number | boolean;

/** Completes "It must …" for a value that is refused; undefined for one that is taken. */
export type Format<T> = (value: T) => string | undefined;

type Below<T, Known> = unknown extends T ? unknown : NonNullable<Json> extends T ? Json : Known;

type Child<T, Key> = Below<T, Key extends keyof T ? NonNullable<T[Key]> : never>;

/** The type at keys that are joined by dots, or `never` where there is no such field. */
export type At<T, Keys> = Keys extends `${infer Key}.${infer Rest}` ? At<Child<T, Key>, Rest> : Child<T, Keys>;

/** Makes a call with keys that lead nowhere a type error. */
export type Leading<T, Keys> = [At<T, Keys>] extends [never] ? never : Keys;

export type ItemOf<T> = Below<T, T extends readonly (infer Item)[] ? Item : never>;

export type EntryOf<T> = Below<
  T,
  string extends keyof T ? NonNullable<T[keyof T]> : T extends Scalar | readonly unknown[] ? never : unknown
>;

/** A path from its last step backwards, so that the fields of an object share their steps. */
export interface Trail {
  parent: Trail | undefined;
  step: string | number;
}

export function pathOf(trail: Trail | undefined): Path {
  const steps: (string | number)[] = [];
  for (let at = trail; at; at = at.parent) steps.push(at.step);
  return steps.reverse();
}

export const trailOf = (path: Path): Trail | undefined =>
  path.reduce<Trail | undefined>((parent, step) => ({ parent, step }), undefined);
