// The API server decodes a built-in kind into Go types instead of validating it against a schema. This does the same.
import { isObject, type Json, type JsonObject, type Path, setOwn } from '../../input/json.ts';
import type { SchemaFault } from '../fault.ts';
import type { TypeName } from './format.ts';
import { SCALAR_TYPES } from './scalar-types.ts';
import { type Struct, type StructField, structsOf } from './structs.ts';
import type { KubernetesTypes } from './types.ts';

/** A type after decoding: whatever is there has the right type, but anything may be missing. */
export type Decoded<T> = T extends readonly (infer Item)[]
  ? Decoded<Item>[]
  : T extends string
    ? string
    : T extends object
      ? { [Key in keyof T]?: Decoded<T[Key]> }
      : T;

const NOT_EMPTY = 'not be empty';

/** Whether the server finds this fault while it validates, rather than while it decodes. */
export const isValidationFault = (fault: SchemaFault): boolean =>
  fault.code === 'required' ||
  fault.code === 'enum' ||
  (fault.code === 'constraint' && fault.requirement === NOT_EMPTY);

/** Whether the server gives up on the object before it validates anything. */
export const isDecodingFault = (fault: SchemaFault): boolean =>
  fault.code !== 'unknown-field' && !isValidationFault(fault);

const isEmpty = (value: Json | undefined): boolean => value === '' || (Array.isArray(value) && value.length === 0);

class Decoder {
  readonly faults: SchemaFault[] = [];
  private readonly path: (string | number)[];
  private readonly structOf: (type: TypeName) => Struct | undefined;
  /** Off inside a field that the server drops after decoding it. */
  private validating = true;

  constructor(types: KubernetesTypes, path: Path) {
    this.structOf = structsOf(types);
    this.path = [...path];
  }

  /** Undefined where the value cannot be decoded. */
  decode(type: TypeName, value: Json): Json | undefined {
    const scalar = SCALAR_TYPES.get(type);
    if (scalar) {
      if (!scalar.hasType(value)) return this.wrongType(value, scalar.name);
      const requirement = scalar.breach?.(value);
      if (requirement === undefined) return scalar.normalize ? scalar.normalize(value) : value;
      this.faults.push({ code: 'constraint', path: this.path.slice(), value, requirement });
      return undefined;
    }
    if (type.startsWith('[]')) {
      const itemType = type.slice(2);
      if (Array.isArray(value)) return value.map((item, index) => this.element(index, itemType, item));
      return this.wrongType(value, 'a list', [...(this.structOf(itemType)?.fields.keys() ?? [])]);
    }
    if (!isObject(value)) return this.wrongType(value, 'a map');
    if (!type.startsWith('{}')) return this.struct(type, value);
    const map: JsonObject = {};
    for (const [key, item] of Object.entries(value)) setOwn(map, key, this.element(key, type.slice(2), item));
    return map;
  }

  struct(name: TypeName, value: JsonObject): JsonObject {
    const struct = this.structOf(name);
    if (!struct) return value;
    const decoded: JsonObject = {};
    for (const key in value) {
      const [field, written] = [struct.fields.get(key), value[key] ?? null];
      this.path.push(key);
      if (!field)
        this.faults.push({ code: 'unknown-field', path: this.path.slice(), known: [...struct.fields.keys()] });
      const kept = field && written !== null ? this.field(field, written) : undefined;
      if (kept !== undefined) decoded[key] = kept;
      this.path.pop();
    }
    if (this.validating) for (const key of struct.required) this.checkRequired(key, value[key] ?? null, decoded[key]);
    return decoded;
  }

  private field(field: StructField, written: Json): Json | undefined {
    const { validating } = this;
    this.validating &&= !field.dropped;
    const faultCount = this.faults.length;
    const value = this.decode(field.type, written);
    if (this.validating && value !== undefined && this.faults.length === faultCount) this.checkEnum(field, value);
    this.validating = validating;
    return field.dropped ? undefined : value;
  }

  /** As in Go, null in a list or map becomes the zero value. So does a faulty item, which keeps the indexes true. */
  private element(step: string | number, type: TypeName, value: Json): Json {
    const zero = SCALAR_TYPES.has(type) ? (SCALAR_TYPES.get(type)?.zero ?? null) : type.startsWith('[]') ? [] : {};
    this.path.push(step);
    const decoded = value === null && !isObject(zero) ? zero : this.decode(type, value ?? zero);
    this.path.pop();
    return decoded ?? zero;
  }

  private checkRequired(key: string, written: Json, decoded: Json | undefined): void {
    if (written === null) this.faults.push({ code: 'required', path: [...this.path, key] });
    else if (isEmpty(decoded))
      this.faults.push({ code: 'constraint', path: [...this.path, key], value: written, requirement: NOT_EMPTY });
  }

  private checkEnum({ allowed, mayBeEmpty }: StructField, field: Json): void {
    if (!allowed || (field === '' && mayBeEmpty)) return;
    for (const [index, value] of (Array.isArray(field) ? field : [field]).entries()) {
      if (allowed.includes(String(value))) continue;
      const path = Array.isArray(field) ? [...this.path, index] : [...this.path];
      this.faults.push({ code: 'enum', path, value, allowed });
    }
  }

  private wrongType(value: Json, expected: string, itemFields?: readonly string[]): undefined {
    this.faults.push({ code: 'type', path: this.path.slice(), value, expected, itemFields });
    return undefined;
  }
}

/** Decodes a map, which lies at `path` in its object, as the struct `type`. */
export function decodeAs(
  type: TypeName,
  value: JsonObject,
  types: KubernetesTypes,
  path: Path = [],
): { decoded: JsonObject; faults: SchemaFault[] } {
  const decoder = new Decoder(types, path);
  return { decoded: decoder.struct(type, value), faults: decoder.faults };
}
