import type { Json, Path } from '../input/json.ts';

interface Fault {
  path: Path;
  /** The server takes the object all the same, as it does whatever is in a StatefulSet's pod spec. */
  unenforced?: boolean;
}

export interface TypeFault extends Fault {
  code: 'type';
  value: Json;
  /** Such as "a list" or "an integer". */
  expected: string;
  /** For a list of maps, the fields of an entry. */
  itemFields?: readonly string[];
}

export interface RequiredFault extends Fault {
  code: 'required';
}

export interface EnumFault extends Fault {
  code: 'enum';
  value: Json;
  allowed: readonly Json[];
}

export interface UnknownFieldFault extends Fault {
  code: 'unknown-field';
  known: readonly string[];
}

/** The type is right, but the value breaks a pattern, a bound or a format. */
export interface ConstraintFault extends Fault {
  code: 'constraint';
  value: Json;
  /** Completes "It must …". */
  requirement: string;
}

export type SchemaFault = TypeFault | RequiredFault | EnumFault | UnknownFieldFault | ConstraintFault;

export type FaultOf<Code extends SchemaFault['code']> = Extract<SchemaFault, { code: Code }>;

export const hasCode = <Code extends SchemaFault['code']>(fault: SchemaFault, code: Code): fault is FaultOf<Code> =>
  fault.code === code;

/** JSON Schema's type names, as messages put them. */
export const TYPE_WORDS: Readonly<Record<string, string>> = {
  string: 'a string',
  integer: 'an integer',
  number: 'a number',
  boolean: 'a boolean',
  array: 'a list',
  object: 'a map',
  null: 'null',
};
