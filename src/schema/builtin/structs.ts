// Joins a type's OpenAPI with what the server really does with each field.
import { own } from '../../core/json.ts';
import { memoize, memoizeByValue, once } from '../../core/memoize.ts';
import { requiredFields } from './enforced.ts';
import { ENUMS, NEVER_EMPTY, SAME_ENUMS } from './enums.ts';
import { droppedFields } from './feature-gates.ts';
import type { TypeName } from './format.ts';
import { SCALAR_TYPES, type ScalarType } from './scalar-types.ts';
import type { KubernetesTypes } from './types.ts';

/** A type with its name resolved. One that is both a scalar and a struct takes either. */
export interface GoType {
  scalar: ScalarType | undefined;
  listOf: GoType | undefined;
  mapOf: GoType | undefined;
  /** Described on first use, since types refer to each other and a run needs few of them. */
  struct: (() => Struct | undefined) | undefined;
}

export interface StructField {
  type: GoType;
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

/** OpenAPI says "anything" of the fields of a CRD's schema that hold another schema, or else this. */
const STRUCT_OR = new Map<string, ScalarType | undefined>([
  ['apiextensions.JSONSchemaProps.items', SCALAR_TYPES.get('any')],
  [
    'apiextensions.JSONSchemaProps.additionalProperties',
    { name: 'a map or a boolean', zero: false, hasType: (value) => typeof value === 'boolean' },
  ],
]);

/** A look-up of the types of one version by their full name, such as `core.v1.Pod` or `[]string`. */
export const goTypesOf = memoize((types: KubernetesTypes): ((type: TypeName) => GoType) => {
  const dropped = new Set(droppedFields(types.version).map(({ struct, field }) => `${struct}.${field}`));

  function describe(type: TypeName): Struct | undefined {
    const published = types.struct(type);
    if (!published) return undefined;
    const name = type.replace(/\.v\w+\./, '.');
    const fields = new Map<string, StructField>();
    for (const [key, fieldType] of Object.entries(published.fields)) {
      const id = `${name}.${key}`;
      const same = SAME_ENUMS[id];
      const allowed = ENUMS[id] ?? (same ? own(types.struct(same[0])?.enums, same[1]) : own(published.enums, key));
      const mayBeEmpty = allowed !== undefined && fieldType === 'string' && !NEVER_EMPTY.includes(id);
      const scalar = STRUCT_OR.get(id);
      const resolved = scalar ? { ...goTypeOf(type), scalar } : goTypeOf(fieldType);
      fields.set(key, { type: resolved, allowed, mayBeEmpty, dropped: dropped.has(id) });
    }
    return { name, fields, required: required()[name] ?? [] };
  }

  const goTypeOf = memoizeByValue((type: TypeName): GoType => {
    const scalar = SCALAR_TYPES.get(type);
    const listOf = type.startsWith('[]') ? goTypeOf(type.slice(2)) : undefined;
    const mapOf = type.startsWith('{}') ? goTypeOf(type.slice(2)) : undefined;
    return { scalar, listOf, mapOf, struct: scalar || listOf || mapOf ? undefined : once(() => describe(type)) };
  });
  return goTypeOf;
});
