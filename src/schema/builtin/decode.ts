// The API server decodes a built-in kind into Go types instead of validating it against a schema. This does the same.
import { isObject, type Json, type JsonObject, own, type Path, setOwn } from '../../input/json.ts';
import type { SchemaFault } from '../fault.ts';
import { ENFORCED_REQUIRED, UNENFORCED_ENUMS } from './enforced.ts';
import type { StructType, TypeName } from './format.ts';
import { SCALAR_TYPES } from './scalar-types.ts';
import type { KubernetesTypes } from './types.ts';

/** A type after decoding: whatever is there has the right type, but anything may be missing. */
export type Decoded<T> = T extends readonly (infer Item)[]
  ? Decoded<Item>[]
  : T extends string
    ? string
    : T extends object
      ? { [Key in keyof T]?: Decoded<T[Key]> }
      : T;

class Decoder {
  readonly faults: SchemaFault[] = [];
  private readonly path: (string | number)[];
  private readonly types: KubernetesTypes;

  constructor(types: KubernetesTypes, path: Path) {
    this.types = types;
    this.path = [...path];
  }

  /** Undefined where the value cannot be decoded. */
  decode(type: TypeName, value: Json): Json | undefined {
    const scalar = SCALAR_TYPES.get(type);
    if (scalar) {
      if (!scalar.hasType(value)) return this.wrongType(value, scalar.name);
      const requirement = scalar.breach?.(value);
      if (requirement === undefined) return type === 'quantity' ? String(value) : value;
      this.faults.push({ code: 'constraint', path: [...this.path], value, requirement });
      return undefined;
    }
    const itemType = type.slice(2);
    if (type.startsWith('[]')) {
      if (Array.isArray(value)) return value.map((item, index) => this.element(index, itemType, item));
      return this.wrongType(value, 'a list', Object.keys(this.types.struct(itemType)?.fields ?? {}));
    }
    if (!isObject(value)) return this.wrongType(value, 'a map');
    if (!type.startsWith('{}')) return this.struct(type, value);
    const map: JsonObject = {};
    for (const [key, item] of Object.entries(value)) setOwn(map, key, this.element(key, itemType, item));
    return map;
  }

  struct(name: TypeName, value: JsonObject): JsonObject {
    const struct = this.types.struct(name);
    if (!struct) return value;
    const decoded: JsonObject = {};
    for (const key in value) {
      const [type, written] = [own(struct.fields, key), value[key] ?? null];
      this.path.push(key);
      if (!type) this.faults.push({ code: 'unknown-field', path: [...this.path], known: Object.keys(struct.fields) });
      const field = type && written !== null ? this.decode(type, written) : undefined;
      if (field !== undefined) {
        decoded[key] = field;
        if (struct.enums) this.checkEnum(name, struct, key, field);
      }
      this.path.pop();
    }
    for (const key of ENFORCED_REQUIRED[name] ?? []) {
      if ((value[key] ?? null) === null) this.faults.push({ code: 'required', path: [...this.path, key] });
    }
    return decoded;
  }

  /** As in Go, null in a list or map becomes the zero value. So does a faulty item, which keeps the indexes true. */
  private element(step: string | number, type: TypeName, value: Json): Json {
    const zero = SCALAR_TYPES.has(type) ? (SCALAR_TYPES.get(type)?.zero ?? null) : type.startsWith('[]') ? [] : {};
    this.path.push(step);
    const decoded = value === null && !isObject(zero) ? zero : this.decode(type, value ?? zero);
    this.path.pop();
    return decoded ?? zero;
  }

  /** An empty string is left to defaulting. */
  private checkEnum(name: TypeName, { enums }: StructType, key: string, field: Json): void {
    const allowed = own(enums, key);
    if (!allowed || UNENFORCED_ENUMS.has(`${name}.${key}`)) return;
    for (const [index, value] of (Array.isArray(field) ? field : [field]).entries()) {
      if (value === '' || allowed.includes(String(value))) continue;
      this.faults.push({
        code: 'enum',
        path: Array.isArray(field) ? [...this.path, index] : [...this.path],
        value,
        allowed,
      });
    }
  }

  private wrongType(value: Json, expected: string, itemFields?: readonly string[]): undefined {
    this.faults.push({ code: 'type', path: [...this.path], value, expected, itemFields });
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
