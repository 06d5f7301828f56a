// Holds a value to the shape of a Go struct, for configs that an operator decodes itself and no schema describes.
import { isObject, type Json, own, type Path } from '../core/json.ts';
import { TYPE_WORDS } from './fault.ts';

/** A list is `[item]`; a struct has its fields; a map has the one field `*`. */
export type Shape = 'string' | 'boolean' | 'integer' | 'any' | [Shape] | { readonly [field: string]: Shape };

export type ShapeFault =
  | { code: 'type'; path: Path; value: Json; expected: string }
  | { code: 'unknown-field' | 'letter-case'; path: Path; key: string; known: readonly string[] };

function typeOf(value: Json): string {
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** As in Go, null fits every type. */
export function shapeFaults(value: Json, shape: Shape, path: Path = []): ShapeFault[] {
  if (value === null || shape === 'any') return [];
  const wrongType = (type: string): ShapeFault[] => [{ code: 'type', path, value, expected: TYPE_WORDS[type] ?? type }];
  if (typeof shape === 'string') return typeOf(value) === shape ? [] : wrongType(shape);
  if (Array.isArray(shape)) {
    if (!Array.isArray(value)) return wrongType('array');
    return value.flatMap((item, index) => shapeFaults(item, shape[0], [...path, index]));
  }
  if (!isObject(value)) return wrongType('object');
  return Object.entries(value).flatMap(([key, inner]): ShapeFault[] => {
    const field = own(shape, key) ?? shape['*'];
    if (field) return shapeFaults(inner, field, [...path, key]);
    const known = Object.keys(shape);
    const code = known.some((name) => name.toLowerCase() === key.toLowerCase()) ? 'letter-case' : 'unknown-field';
    return [{ code, path: [...path, key], key, known }];
  });
}

/** A field as Go's lenient decoder finds it: in any letter case. */
export function goField(value: Json | undefined, name: string): Json | undefined {
  if (!isObject(value)) return undefined;
  return Object.entries(value).findLast(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}
