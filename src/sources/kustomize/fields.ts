import { isObject, type Json, type Path, stringAt } from '../../core/json.ts';

export interface KustomizationField {
  path: Path;
  value: Json;
}

const folded = (key: string): string => key.toUpperCase().toLowerCase();

function childrenOf({ path, value }: KustomizationField, step: string): KustomizationField[] {
  if (step === '*')
    return Array.isArray(value) ? value.map((item, index) => ({ path: [...path, index], value: item })) : [];
  return Object.entries(isObject(value) ? value : {})
    .filter(([key]) => step === '+' || folded(key) === folded(step))
    .map(([key, item]) => ({ path: [...path, key], value: item }));
}

/**
 * The values at a pattern such as `patches.*.path`, where `*` is any item and `+` any key. Like Go's JSON decoder,
 * and so kustomize, it ignores case.
 */
export function fieldsAt(value: Json, pattern: string): KustomizationField[] {
  const fields = pattern
    .split('.')
    .reduce<KustomizationField[]>(
      (found, step) => found.flatMap((field) => childrenOf(field, step)),
      [{ path: [], value }],
    );
  return fields.filter((field) => field.value !== null);
}

/** Some lists take either a file's name or its content. */
export const isInline = (text: string): boolean => /\n|^\s*[{[]/.test(text);

export const isUnder = ([first]: Path, field: string): boolean => folded(String(first)) === folded(field);

/** A `$(NAME)`, which the `vars` of any overlay may replace. */
export const holdsVariable = (value: Json, path: Path): boolean => /\$\([\w.-]+\)/.test(stringAt(value, ...path) ?? '');
