// Joins a struct's OpenAPI with what the server really does with each field.
import { own } from '../../input/json.ts';
import { memoize, once } from '../../support/memoize.ts';
import { requiredFields } from './enforced.ts';
import { ENUMS, NEVER_EMPTY, SAME_ENUMS } from './enums.ts';
import { droppedFields } from './feature-gates.ts';
import type { TypeName } from './format.ts';
import type { KubernetesTypes } from './types.ts';

export interface StructField {
  type: TypeName;
  allowed: readonly string[] | undefined;
  /** Whether an empty string stands for the default. */
  mayBeEmpty: boolean;
  /** Its feature gate is off. */
  dropped: boolean;
}

export interface Struct {
  /** Without the version, such as `core.Pod`: all versions of a kind share their checks. */
  name: string;
  fields: ReadonlyMap<string, StructField>;
  required: readonly string[];
}

const required = once(requiredFields);

/** A look-up of the structs of one version by their full name, such as `core.v1.Pod`. */
export const structsOf = memoize((types: KubernetesTypes): ((type: TypeName) => Struct | undefined) => {
  const dropped = new Set(droppedFields(types.minor).map(({ struct, field }) => `${struct}.${field}`));
  const structs = new Map<TypeName, Struct | undefined>();

  function describe(type: TypeName): Struct | undefined {
    const published = types.struct(type);
    if (!published) return undefined;
    const name = type.replace(/\.v\w+\./, '.');
    const fields = Object.entries(published.fields).map(([key, fieldType]): [string, StructField] => {
      const id = `${name}.${key}`;
      const [enumStruct, enumKey] = SAME_ENUMS[id] ?? [type, key];
      const allowed = ENUMS[id] ?? own(types.struct(enumStruct)?.enums, enumKey);
      const mayBeEmpty = allowed !== undefined && fieldType === 'string' && !NEVER_EMPTY.includes(id);
      return [key, { type: fieldType, allowed, mayBeEmpty, dropped: dropped.has(id) }];
    });
    return { name, fields: new Map(fields), required: required()[name] ?? [] };
  }

  return (type) => {
    if (!structs.has(type)) structs.set(type, describe(type));
    return structs.get(type);
  };
});
