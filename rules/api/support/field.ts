import { formatPath, type Json, type Path, valueAt } from '../../../src/core/json.ts';
import type { Problem } from '../../../src/core/rule.ts';
import type { KubernetesVersion } from '../../../src/core/versions.ts';
import { quote } from '../../../src/core/wording.ts';
import type { Resource } from '../../../src/model/cluster.ts';
import { pathOf, type Trail } from '../../../src/model/parts.ts';
import { type Feature, hasFeature } from '../../../src/schema/builtin/feature-gates.ts';

export type Scalar = string | number | boolean;

/** Completes "It must …" for a value that the server refuses; undefined for one that it takes. */
export type Format<T> = (value: T) => string | undefined;

export type Details = Partial<Omit<Problem, 'at' | 'path' | 'message'>>;

/** What the fields of one object have in common. */
export interface Scope {
  owner: Resource;
  kubernetes: KubernetesVersion;
  report(problem: Problem): void;
}

type ItemOf<List> = List extends readonly (infer Item)[] ? Item : never;

/** A place in an object, with the value that is there, if any. Checks move from field to field, and refuse some. */
export class Field<T> {
  readonly value: T | undefined;
  readonly scope: Scope;
  private readonly trail: Trail | undefined;
  private readonly isKey: boolean;

  constructor(value: T | undefined, scope: Scope, trail?: Trail, isKey = false) {
    this.value = value;
    this.scope = scope;
    this.trail = trail;
    this.isKey = isKey;
  }

  get path(): Path {
    return pathOf(this.trail);
  }

  /** The last step of its path. */
  get name(): string {
    return String(this.trail?.step);
  }

  /** The kind of the object that it is in. */
  get kind(): string {
    return this.scope.owner.kind;
  }

  /** As in Go, an empty string or list is as good as none. */
  get isSet(): boolean {
    const { value } = this;
    return value !== undefined && value !== '' && !(Array.isArray(value) && value.length === 0);
  }

  /** What the file has at one of its keys, even if the server drops it or does not know it. */
  written(key: string): Json | undefined {
    return valueAt(this.scope.owner.value, ...this.path, key) ?? undefined;
  }

  serverHas(feature: Feature): boolean {
    return hasFeature(this.scope.kubernetes, feature);
  }

  get<Key extends keyof T & string>(key: Key): Field<NonNullable<T[Key]>> {
    return this.child(key, this.value?.[key] ?? undefined);
  }

  /** The items of one of its lists. */
  each<Key extends keyof T & string>(key: Key): Field<ItemOf<T[Key]>>[] {
    const list = this.get(key);
    return Array.isArray(list.value) ? list.value.map((item, index) => list.child(index, item)) : [];
  }

  /** The values of a map, each with its key as `name`. */
  entries<Value>(this: Field<Partial<Record<string, Value>>>): Field<Value>[] {
    return Object.entries(this.value ?? {}).map(([key, value]) => this.child<Value>(key, value));
  }

  /** Its key, as a field of its own. */
  key(): Field<string> {
    return new Field(this.name, this.scope, this.trail, true);
  }

  /** The same place, with a value that the server works out from it or puts there by default. */
  holding<Value>(value: Value | undefined): Field<Value> {
    return new Field(value, this.scope, this.trail);
  }

  /** Reports a fault. `predicate` completes a sentence that starts with the field's path. */
  refuse(predicate: string, details?: Details): void {
    const { path } = this;
    const subject = this.isKey ? `A key of ${formatPath(path.slice(0, -1))}` : formatPath(path) || `The ${this.kind}`;
    const part = this.isKey || (typeof this.value === 'object' && typeof this.trail?.step === 'string');
    const message = `${subject} ${predicate}.`;
    this.scope.report({ at: this.scope.owner, path, ...(part && { part: 'key' }), message, ...details });
  }

  /** Refuses its value: "… is 7, but …". */
  refuseValue(this: Field<Scalar>, but: string, details?: Details): void {
    this.refuse(`is ${this.value === undefined ? 'not set' : quote(this.value)}, but ${but}`, details);
  }

  /** Refuses a value that is there and lacks the format. Says whether all is well. */
  must<Value extends Scalar>(this: Field<Value>, format: Format<Value>, details?: Details): boolean {
    const requirement = this.value === undefined ? undefined : format(this.value);
    if (requirement !== undefined) this.refuseValue(`must ${requirement}`, details);
    return requirement === undefined;
  }

  /** Refuses it if it is set. `when` completes "… cannot be set". */
  forbid(when: string, details?: Details): void {
    if (this.isSet) this.refuse(`cannot be set ${when}`, details);
  }

  /** Refuses it if it is not set. `but` says what needs it. */
  need(but: string, details?: Details): void {
    if (!this.isSet) this.refuse(`is ${this.value === undefined ? 'missing' : 'empty'}, but ${but}`, details);
  }

  private child<Value>(step: string | number, value: Value | undefined): Field<Value> {
    return new Field(value, this.scope, { parent: this.trail, step });
  }
}
