export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

/** Keys and list indexes, from the top of a value down to one place in it. */
export type Path = readonly (string | number)[];

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A table's own entry: users' text such as `constructor` must not reach the prototype. */
export function own<T>(table: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** Assigns a key that users chose, which may be `__proto__`. */
export function setOwn(object: JsonObject, key: string, value: Json): void {
  if (key === '__proto__')
    Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
  else object[key] = value;
}

/** Sets or, for undefined, removes an entry. `original` is never changed: `object` is copied while it is still that. */
export function withEntry(object: JsonObject, original: JsonObject, key: string, value: Json | undefined): JsonObject {
  const copy = object === original ? { ...object } : object;
  if (value === undefined) delete copy[key];
  else setOwn(copy, key, value);
  return copy;
}

function valueAlong(root: Json | undefined, path: Path): Json | undefined {
  let value = root;
  // Nothing is called more often, and an iterator is slow until V8 has optimised the caller.
  for (let index = 0; index < path.length; index++) {
    const step = path[index] ?? '';
    if (typeof value !== 'object' || value === null) return undefined;
    if (Array.isArray(value)) value = typeof step === 'number' ? value[step] : undefined;
    else value = typeof step === 'string' && Object.hasOwn(value, step) ? value[step] : undefined;
  }
  return value;
}

export const valueAt = (root: Json | undefined, ...path: Path): Json | undefined => valueAlong(root, path);

export function stringAt(root: Json | undefined, ...path: Path): string | undefined {
  const value = valueAlong(root, path);
  return typeof value === 'string' ? value : undefined;
}

export function numberAt(root: Json | undefined, ...path: Path): number | undefined {
  const value = valueAlong(root, path);
  return typeof value === 'number' ? value : undefined;
}

export function objectAt(root: Json | undefined, ...path: Path): JsonObject | undefined {
  const value = valueAlong(root, path);
  return isObject(value) ? value : undefined;
}

/** The list at a path, or an empty one. */
export function listAt(root: Json | undefined, ...path: Path): readonly Json[] {
  const value = valueAlong(root, path);
  return Array.isArray(value) ? value : [];
}

export function stringsAt(root: Json | undefined, ...path: Path): string[] {
  return listAt(root, ...path).filter((item) => typeof item === 'string');
}

/** In the steps of `pathsThrough`, every index of a list. */
export const EACH = '*';

export function pathsThrough(root: Json, steps: readonly string[]): Path[] {
  const each = steps.indexOf(EACH);
  if (each < 0) return [steps];
  const list = steps.slice(0, each);
  return listAt(root, ...list).map((_, index) => [...list, index, ...steps.slice(each + 1)]);
}

/** The value of a JSON text, or undefined where it is not JSON. */
export function parseJson(text: string): Json | undefined {
  // Callers pass this for what is absent, and a throw is slow.
  if (text === '') return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A path as people write it: `spec.ports[0].name`, `metadata.labels["app.kubernetes.io/name"]`. */
export function formatPath(path: Path): string {
  let text = '';
  for (const step of path) {
    if (typeof step === 'number') text += `[${step}]`;
    else if (/^[\w$-]+$/.test(step)) text += text ? `.${step}` : step;
    else text += `[${JSON.stringify(step)}]`;
  }
  return text;
}
