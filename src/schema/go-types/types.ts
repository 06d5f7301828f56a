// The notation in which Go types are described. One description drives both decoding and typed access.
import type { ReleaseRange } from '../../core/releases.ts';
import type { VersionId } from '../../core/versions.ts';

interface Traits {
  /** The field exists only in these. */
  releases?: ReleaseRange;
  /** The installer always refuses a map that lacks this field, or has it empty. */
  required?: boolean;
}

export interface TextType extends Traits {
  kind: 'text';
  /** Given only where the installer always checks the value. */
  allowed?: readonly string[];
  /** A number or boolean is refused, where other text fields convert it. */
  strict?: boolean;
  format?: 'cidr';
}

export interface IntegerType extends Traits {
  kind: 'integer';
  min: number;
  max: number;
}

export interface BooleanType extends Traits {
  kind: 'boolean';
}

/** Kept as it is written. */
export interface RawType extends Traits {
  kind: 'raw';
  format?: 'int-or-string' | 'quantity';
}

/** A map from any key to text. */
export interface DictionaryType extends Traits {
  kind: 'dictionary';
}

export interface ListType<Item = Type> extends Traits {
  kind: 'list';
  item: Item;
}

export interface StructType<Fields = FieldTypes> extends Traits {
  kind: 'struct';
  fields: Fields;
  /** The type of any other key. Without it, one is an unknown field. */
  others?: Type;
}

export interface FieldTypes {
  readonly [name: string]: Type;
}

export type Type =
  | TextType
  | IntegerType
  | BooleanType
  | RawType
  | DictionaryType
  | (Traits & { kind: 'list'; item: Type })
  | StructType;

export const text: TextType = { kind: 'text' };
export const strictText: TextType = { kind: 'text', strict: true };
export const cidr: TextType = { kind: 'text', strict: true, format: 'cidr' };
export const int32: IntegerType = { kind: 'integer', min: -(2 ** 31), max: 2 ** 31 - 1 };
export const uint32: IntegerType = { kind: 'integer', min: 0, max: 2 ** 32 - 1 };
export const int64: IntegerType = { kind: 'integer', min: -(2 ** 63), max: 2 ** 63 };
export const bool: BooleanType = { kind: 'boolean' };
export const raw: RawType = { kind: 'raw' };
export const intOrString: RawType = { kind: 'raw', format: 'int-or-string' };
export const quantity: RawType = { kind: 'raw', format: 'quantity' };
export const dictionary: DictionaryType = { kind: 'dictionary' };

export const choice = (...allowed: readonly string[]): TextType => ({ kind: 'text', allowed });
export const list = <Item extends Type>(item: Item): ListType<Item> => ({ kind: 'list', item });
export const struct = <Fields extends FieldTypes>(fields: Fields): StructType<Fields> => ({ kind: 'struct', fields });
export const open = (fields: FieldTypes, others: Type = raw): StructType => ({ kind: 'struct', fields, others });

/** Fields of one type, given their names with spaces between. */
export const all = (type: Type, names: string): FieldTypes =>
  Object.fromEntries(names.split(' ').map((name) => [name, type]));

export const texts: ListType<TextType> = list(text);

export const required = <T extends Type>(type: T): T => ({ ...type, required: true });
export const during = <T extends Type>(releases: ReleaseRange, type: T): T => ({ ...type, releases });
export const since = <T extends Type>(from: VersionId<'openshift'>, type: T): T => during({ from }, type);
