// Typed access to a decoded config. As in Go, every field is there, and one that is absent has its zero value.
import { type Json, listAt, objectAt, own, type Path, valueAt } from '../../core/json.ts';
import type { Subject } from '../../core/source-file.ts';
import type { SchemaFault } from '../../schema/fault.ts';
import type {
  BooleanType,
  DictionaryType,
  IntegerType,
  ListType,
  StructType,
  TextType,
  Type,
} from '../../schema/go-types/types.ts';
import { keyOfPath, type Provenance, type UnknownPlaces } from './draft.ts';

export interface Field {
  readonly at: Subject;
  /** Where it is written, or would be. For a converted value, that is the deprecated field. */
  readonly path: Path;
  readonly origin: 'written' | 'converted' | 'default';
  readonly isScalar: boolean;
  /** It is present, and not an empty string. */
  readonly isSet: boolean;
}

export interface Leaf<Value> extends Field {
  readonly value: Value;
}

export interface Items<Item> extends Field {
  readonly items: readonly Item[];
}

export interface Entries extends Field {
  readonly entries: readonly (readonly [key: string, value: Leaf<string>])[];
}

export type View<T> =
  T extends StructType<infer Fields>
    ? Field & { readonly [Name in keyof Fields]: View<Fields[Name]> }
    : T extends ListType<infer Item>
      ? Items<View<Item>>
      : T extends DictionaryType
        ? Entries
        : T extends TextType
          ? Leaf<string>
          : T extends IntegerType
            ? Leaf<number>
            : T extends BooleanType
              ? Leaf<boolean>
              : Leaf<Json>;

export const valuesOf = <Value>({ items }: Items<Leaf<Value>>): Value[] => items.map(({ value }) => value);

/** Thrown on reading a placeholder, or a field that failed decoding. It ends the rule, which so concludes nothing from it. */
export class UnknownValue extends Error {}

export interface FieldSource {
  at: Subject;
  provenance: ReadonlyMap<string, Provenance>;
  unknown: UnknownPlaces;
}

const ZERO_VALUES: Readonly<Partial<Record<Type['kind'], Json>>> = { text: '', integer: 0, boolean: false };

class Cursor implements Field {
  readonly at: Subject;
  readonly path: Path;
  readonly isScalar: boolean;
  readonly #source: FieldSource;
  readonly #type: Type;
  readonly #place: Path;
  readonly #origin: Field['origin'];
  readonly #unknown: boolean;
  readonly #children = new Map<string | number, Field>();

  constructor(source: FieldSource, type: Type, place: Path, parent?: Cursor) {
    const provenance = source.provenance.get(keyOfPath(place));
    const converted = provenance === 'default' ? undefined : provenance;
    this.at = source.at;
    this.path = converted ?? [...(parent?.path ?? []), ...place.slice(-1)];
    this.#origin = converted ? 'converted' : provenance ? 'default' : parent ? parent.#origin : 'written';
    this.isScalar = type.kind in ZERO_VALUES;
    this.#source = source;
    this.#type = type;
    this.#place = place;
    this.#unknown = (parent ? parent.#unknown : false) || source.unknown.has(this.path);
  }

  get origin(): Field['origin'] {
    if (this.#unknown) throw new UnknownValue();
    return this.#origin;
  }

  get value(): Json {
    return this.#read() ?? ZERO_VALUES[this.#type.kind] ?? null;
  }

  get isSet(): boolean {
    return (this.#read() ?? '') !== '';
  }

  get items(): Field[] | undefined {
    const type = this.#type;
    return type.kind === 'list' ? listAt(this.#read()).map((_, index) => this.child(index, type.item)) : undefined;
  }

  get entries(): [string, Field][] {
    return Object.keys(objectAt(this.#read()) ?? {}).map((key) => [key, this.child(key, { kind: 'text' })]);
  }

  child(step: string | number, type: Type): Field {
    const child =
      this.#children.get(step) ?? withFields(new Cursor(this.#source, type, [...this.#place, step], this), type);
    this.#children.set(step, child);
    return child;
  }

  #read(): Json | undefined {
    if (this.#unknown) throw new UnknownValue();
    return valueAt(this.at.value, ...this.#place);
  }
}

/** A config has about a thousand fields and a check reads few of them, so each is made on first use. */
function withFields(cursor: Cursor, type: Type): Field {
  if (type.kind !== 'struct') return cursor;
  return new Proxy(cursor, {
    get(target, name) {
      const field = own(type.fields, String(name));
      return field ? target.child(String(name), field) : Reflect.get(target, name);
    },
  });
}

/** `source.at.value` must have been decoded with `type`. */
export function viewOf<T extends StructType>(type: T, source: FieldSource): View<T>;
export function viewOf(type: StructType, source: FieldSource): Field {
  return withFields(new Cursor(source, type, []), type);
}

/** The paths that decoding has found fault with. An unknown field hides no value. */
export const faultyPaths = (faults: readonly SchemaFault[]): Path[] =>
  faults.filter(({ code }) => code !== 'unknown-field').map(({ path }) => path);
