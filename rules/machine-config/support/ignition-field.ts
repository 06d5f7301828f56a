import type { Type } from '../../../src/rule-api/go-types.ts';
import { Field, type Scope, type Trail } from '../../../src/rule-api/index.ts';
import { isObject, type Json, type JsonObject, memoize, own, valueAt } from '../../../src/rule-api/values.ts';
import { snakeCase } from './ignition-fields.ts';

export interface IgnitionScope extends Scope {
  isButane: boolean;
  /** Whether Butane merges an entry with one that it makes itself, so that the entry is only a part. */
  isPartial?(list: string, entry: Json): boolean;
}

/** Butane's YAML reader takes these for a boolean even in quotes. */
const BOOLEAN_WORD = /^(?:(y|yes|on)|n|no|off)$/i;

function asButaneReads(value: Json | undefined, type: Type | undefined): Json | undefined {
  if (type?.kind === 'text' && (typeof value === 'number' || typeof value === 'boolean')) return String(value);
  const word = type?.kind === 'boolean' && typeof value === 'string' && BOOLEAN_WORD.exec(value);
  return word ? word[1] !== undefined : value;
}

const FITS: Partial<Record<Type['kind'], (value: Json) => boolean>> = {
  text: (value) => typeof value === 'string',
  integer: Number.isInteger,
  boolean: (value) => typeof value === 'boolean',
  list: Array.isArray,
  struct: isObject,
};

/** Of two spellings, the later wins. */
const keysByLowerCase = memoize(
  (object: JsonObject) => new Map(Object.keys(object).map((key) => [key.toLowerCase(), key])),
);

function typeAt(type: Type, step: string | number): Type | undefined {
  if (type.kind === 'list') return type.item;
  return type.kind === 'struct' ? (own(type.fields, String(step)) ?? type.others) : type;
}

/**
 * A place in a config as its reader decodes it. Rules move by Ignition's names, which match in any letter case, or in
 * Butane's spelling. A field that the spec lacks is absent, and a value of the wrong type is unknown.
 */
export class IgnitionField extends Field {
  declare protected readonly scope: IgnitionScope;
  private readonly type: Type | undefined;
  private readonly known: boolean;

  constructor(value: Json | undefined, scope: IgnitionScope, trail: Trail | undefined, type?: Type, known = true) {
    super(value, scope, trail);
    this.type = type;
    this.known = known && (value === undefined || !type || (FITS[type.kind]?.(value) ?? true));
  }

  override get isKnown(): boolean {
    return this.known;
  }

  private keyOf(name: string): string {
    const { held } = this;
    return this.scope.isButane || !isObject(held) ? name : (keysByLowerCase(held).get(name.toLowerCase()) ?? name);
  }

  protected override child<Value>(step: string | number): Field<Value>;
  protected override child(step: string | number): Field<unknown> {
    const { scope } = this;
    const name = scope.isButane && typeof step === 'string' ? snakeCase(step) : step;
    const key = typeof name === 'string' ? this.keyOf(name) : name;
    const type = this.type && typeAt(this.type, name);
    const written = (type && valueAt(this.held, key)) ?? undefined;
    const value = scope.isButane ? asButaneReads(written, type) : written;
    const isPartial = typeof step === 'number' && scope.isPartial?.(this.name, value ?? null);
    return new IgnitionField(value, scope, { parent: this.trail, step: key }, type, this.known && !isPartial);
  }
}
