// What the API server does to a custom resource before it validates it: drop unknown fields and nulls, add defaults.
import { isObject, type Json, type JsonObject, type Path, withEntry } from '../../core/json.ts';
import type { SchemaFault } from '../fault.ts';
import { propertiesOf } from './openapi.ts';
import type { Outline } from './outline.ts';

export const OBJECT_FIELDS: readonly string[] = ['apiVersion', 'kind', 'metadata'];

/** Defaults within defaults multiply, so that a short CRD can stand for a vast object. */
const MAX_DEFAULTED_VALUES = 200_000;

const isUnset = (value: Json, { isNullable }: Outline): boolean => value === null && !isNullable;

/** A map that needs no change is passed on as it is. */
export class Pruner {
  readonly faults: SchemaFault[] = [];
  private defaultsLeft = MAX_DEFAULTED_VALUES;
  private insideDefaults = 0;
  private readonly addsDefaults: boolean;
  private readonly path: (string | number)[];

  constructor({ addsDefaults, path }: { addsDefaults: boolean; path: Path }) {
    this.addsDefaults = addsDefaults;
    this.path = [...path];
  }

  /** Whether it gave up on the defaults, so that the result is not what the server would validate. */
  get gaveUp(): boolean {
    return this.defaultsLeft < 0;
  }

  /** `isOpen` is set for the items of a list that keeps unknown fields. */
  value(value: Json, outline: Outline, isOpen = false): Json {
    if (this.insideDefaults > 0 && --this.defaultsLeft < 0) return null;
    // A map where something else belongs is one fault, not one for each of its keys.
    if (!Array.isArray(value)) return isObject(value) && outline.takesMap ? this.object(value, outline, isOpen) : value;
    const { items, keepsUnknown } = outline;
    if (!items) return value;
    const pruned = value.map((item, index) => this.child(index, item, items, isOpen || keepsUnknown) ?? null);
    return pruned.every((item, index) => item === value[index]) ? value : pruned;
  }

  object(value: JsonObject, outline: Outline, isOpen = false): JsonObject {
    const isResource = this.path.length === 0 || outline.isResource;
    let pruned = value;
    for (const key in value) {
      const field = outline.field(key);
      const written = value[key] ?? null;
      if (isResource && OBJECT_FIELDS.includes(key) && !(field && isUnset(written, field))) continue;
      if (!field && (isOpen || outline.keepsUnknown || outline.refusesUnknown)) continue;
      if (!field && this.insideDefaults === 0) {
        const known = Object.keys(propertiesOf(outline.schema));
        this.faults.push({ code: 'unknown-field', path: [...this.path, key], known });
      }
      const kept = field && this.child(key, written, field, false);
      if (kept !== written) pruned = withEntry(pruned, value, key, kept);
    }
    for (const key of outline.defaulted) {
      const field = Object.hasOwn(pruned, key) ? undefined : outline.field(key);
      const filled = field && this.child(key, undefined, field, false);
      if (filled !== undefined) pruned = withEntry(pruned, value, key, filled);
    }
    return pruned;
  }

  /** Undefined where it is not set and has no default. */
  private child(step: string | number, written: Json | undefined, outline: Outline, isOpen: boolean): Json | undefined {
    this.path.push(step);
    const isSet = written !== undefined && !isUnset(written, outline);
    const value = isSet ? this.value(written, outline, isOpen) : this.defaultOf(outline);
    this.path.pop();
    return value;
  }

  private defaultOf(outline: Outline): Json | undefined {
    const written = outline.schema.default ?? null;
    if (!this.addsDefaults || written === null) return undefined;
    this.insideDefaults++;
    const value = this.value(written, outline);
    this.insideDefaults--;
    return value;
  }
}
