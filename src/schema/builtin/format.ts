// The layout of schemas/kubernetes/, shared by the script that writes it and the code that reads it.

/**
 * A field's type: `string`, `boolean`, `int32`, `int64`, `number`, `bytes`, `time`, `micro-time`, `quantity`,
 * `int-or-string`, `any`, `[]T` for a list, `{}T` for a map, or the name of a struct such as `core.v1.Pod`.
 */
export type TypeName = string;

export interface BuiltinStruct {
  fields: Record<string, TypeName>;
  required?: string[];
  enums?: Record<string, string[]>;
}

export interface BuiltinKind {
  type: TypeName;
  plural: string;
  namespaced: boolean;
}

/** One form of an entry, with the Kubernetes minors that have it. */
export type Variant<T> = T & { minors: number[] };

/** Structs by name, or kinds by `apiVersion/kind`. */
export type VariantTable<T> = Record<string, Variant<T>[]>;
