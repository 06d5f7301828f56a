// The API server decodes a built-in kind into Go types instead of validating it against a schema. This does the same.
import { isObject, type Json, type JsonObject, type Path, withEntry } from '../../core/json.ts';
import type { SchemaFault } from '../fault.ts';
import type { TypeName } from './format.ts';
import { type GoType, goTypesOf, type Struct, type StructField } from './structs.ts';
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

const zeroOf = ({ scalar, listOf }: GoType): Json => (scalar ? scalar.zero : listOf ? [] : {});

/** What needs no change is passed on as it is, so a sound object is not copied. */
class Decoder {
  readonly faults: SchemaFault[] = [];
  private readonly path: (string | number)[];
  /** Off inside a field that the server drops after decoding it. */
  private validating = true;

  constructor(path: Path) {
    this.path = [...path];
  }

  /** Undefined where the value cannot be decoded. */
  decode({ scalar, listOf, mapOf, struct }: GoType, value: Json): Json | undefined {
    if (struct && isObject(value)) return this.struct(struct(), value);
    if (scalar) {
      if (!scalar.hasType(value)) return this.wrongType(value, scalar.name);
      const requirement = scalar.breach?.(value);
      if (requirement === undefined) return scalar.normalize ? scalar.normalize(value) : value;
      this.faults.push({ code: 'constraint', path: this.path.slice(), value, requirement });
      return undefined;
    }
    if (listOf && Array.isArray(value)) return this.list(listOf, value);
    if (listOf) return this.wrongType(value, 'a list', [...(listOf.struct?.()?.fields.keys() ?? [])]);
    return mapOf && isObject(value) ? this.map(mapOf, value) : this.wrongType(value, 'a map');
  }

  struct(struct: Struct | undefined, value: JsonObject): JsonObject {
    if (!struct) return value;
    let decoded = value;
    for (const key in value) {
      const field = struct.fields.get(key);
      const written = value[key] ?? null;
      this.path.push(key);
      if (!field)
        this.faults.push({ code: 'unknown-field', path: this.path.slice(), known: [...struct.fields.keys()] });
      const kept = field && written !== null ? this.field(field, written) : undefined;
      if (kept !== written) decoded = withEntry(decoded, value, key, kept);
      this.path.pop();
    }
    if (this.validating) for (const key of struct.required) this.checkRequired(key, value[key] ?? null, decoded[key]);
    return decoded;
  }

  private list(type: GoType, value: Json[]): Json[] {
    const decoded = value.map((item, index) => this.element(index, type, item));
    return decoded.every((item, index) => item === value[index]) ? value : decoded;
  }

  private map(type: GoType, value: JsonObject): JsonObject {
    let decoded = value;
    for (const key in value) {
      const written = value[key] ?? null;
      const kept = this.element(key, type, written);
      if (kept !== written) decoded = withEntry(decoded, value, key, kept);
    }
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
  private element(step: string | number, type: GoType, value: Json): Json {
    if (value === null && (type.scalar || type.listOf)) return zeroOf(type);
    this.path.push(step);
    const decoded = this.decode(type, value ?? {});
    this.path.pop();
    return decoded ?? zeroOf(type);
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
  const decoder = new Decoder(path);
  return { decoded: decoder.struct(goTypesOf(types)(type).struct?.(), value), faults: decoder.faults };
}
