// How a rule of this family is put together: metadata, and checks that each visit the structs of one type.

import { memoize } from '../../../src/core/memoize.ts';
import type { Effect, Problem, Reporter, Rule } from '../../../src/core/rule.ts';
import type { KubernetesVersion } from '../../../src/core/versions.ts';
import type { Cluster, Resource } from '../../../src/model/cluster.ts';
import { type Part, partsByStruct } from '../../../src/model/parts.ts';
import type { FieldOf, StructName, Structs } from '../../../src/model/structs.ts';
import { SERVER_REFUSES } from '../../../src/rule-api/effects.ts';
import { type Decoded, isValidationFault } from '../../../src/schema/builtin/decode.ts';
import { scrutinyOf } from '../../../src/schema/builtin/scrutiny.ts';
import { type Details, Field, type Format, type Scalar, type Scope } from './field.ts';

export interface Check extends Pick<Rule, 'topics'> {
  run(cluster: Cluster, report: Reporter): void;
}

export const CONTROLLER_IS_REFUSED: Effect = {
  outcome: 'silent',
  consequence: 'the object is accepted, but what its controller makes from it is refused.',
};

export const REFUSED_LATER: Details = { severity: 'warning', effect: CONTROLLER_IS_REFUSED };

/** The source of the checks of one API group. */
export const validationOf = (group: string): string => `kubernetes/kubernetes pkg/apis/${group}/validation`;

interface Refusal
  extends Omit<Rule, 'severity' | 'effect' | 'topics' | 'judgesEachAlone' | 'check'>,
    Partial<Pick<Rule, 'severity'>> {
  checks: readonly Check[];
}

export function refusal(rule: Refusal): Rule {
  const { id, severity = 'error', summary, why, source, releases, help, examples, checks } = rule;
  const topics = checks.every((one) => one.topics) ? checks.flatMap((one) => one.topics ?? []) : undefined;
  const check: Rule['check'] = (cluster, report) => {
    for (const one of checks) one.run(cluster, report);
  };
  return {
    id,
    severity,
    summary,
    why,
    source,
    releases,
    help,
    examples,
    effect: SERVER_REFUSES,
    judgesEachAlone: true,
    topics,
    check,
  };
}

const faultyPaths = memoize(
  ({ faults }: Resource) => new Set(faults.filter(isValidationFault).map(({ path }) => JSON.stringify(path))),
);

/** Whether a schema/ rule reports this field, or one that holds it. */
export function hasSchemaFault(owner: Resource, { path }: Pick<Problem, 'path'>): boolean {
  return path.some((_, index) => faultyPaths(owner).has(JSON.stringify(path.slice(0, index + 1))));
}

function judge(owner: Resource, kubernetes: KubernetesVersion, problem: Problem, report: Reporter): void {
  const scrutiny = owner.schema?.type === 'builtin' ? scrutinyOf(owner.kind, kubernetes, problem.path) : 'later';
  if (scrutiny === 'never' || hasSchemaFault(owner, problem)) return;
  report(scrutiny === 'now' ? problem : { ...problem, ...REFUSED_LATER });
}

const NONE: readonly never[] = [];

/** The structs of one cluster as fields. Hundreds of checks ask in a row, mostly for structs that it does not have. */
class Fields {
  readonly cluster: Cluster;
  readonly report: Reporter;
  readonly #parts: ReadonlyMap<string, readonly Part[]>;
  readonly #made = new Map<string, readonly unknown[]>();

  constructor(cluster: Cluster, report: Reporter) {
    this.cluster = cluster;
    this.report = report;
    this.#parts = partsByStruct(cluster);
  }

  of(struct: string): readonly unknown[] {
    const parts = this.#parts.get(struct);
    return parts ? (this.#made.get(struct) ?? this.#make(struct, parts)) : NONE;
  }

  #make(struct: string, parts: readonly Part[]): readonly unknown[] {
    const kubernetes = this.cluster.release.kubernetes;
    let scope: Scope | undefined;
    const fields = parts.map(({ owner, trail, value }) => {
      if (scope?.owner !== owner)
        scope = { owner, kubernetes, report: (problem) => judge(owner, kubernetes, problem, this.report) };
      return new Field(value, scope, trail);
    });
    this.#made.set(struct, fields);
    return fields;
  }
}

let current: Fields | undefined;

function fieldsOf<Name extends StructName>(cluster: Cluster, struct: Name, report: Reporter): readonly FieldOf<Name>[];
function fieldsOf<Value>(cluster: Cluster, struct: string, report: Reporter): readonly Field<Value>[];
function fieldsOf(cluster: Cluster, struct: string, report: Reporter): readonly unknown[] {
  if (current?.cluster !== cluster || current.report !== report) current = new Fields(cluster, report);
  return current.of(struct);
}

const listOf = <Name extends string>(names: Name | readonly Name[]): readonly Name[] =>
  typeof names === 'string' ? [names] : names;

/** Visits each struct of one type, or of several, wherever it is in an object. Decoding has made the types hold. */
export function on<Name extends StructName>(
  structs: Name | readonly Name[],
  visit: (field: FieldOf<Name>) => void,
): Check {
  const names = listOf(structs);
  return {
    topics: names,
    run(cluster, report) {
      for (const struct of names) for (const field of fieldsOf(cluster, struct, report)) visit(field);
    },
  };
}

type Formats<T> = { [Key in keyof T]?: Format<T[Key] extends (infer Item)[] | undefined ? Item : NonNullable<T[Key]>> };

/** Holds fields of a struct, or each item where they are lists, to their formats. */
export function formats<Name extends StructName>(
  structs: Name | readonly Name[],
  table: NoInfer<Formats<Decoded<Structs[Name]>>>,
): Check;
export function formats(structs: string | readonly string[], table: object): Check {
  const names = listOf(structs);
  const entries: [string, Format<Scalar>][] = Object.entries(table);
  const run: Check['run'] = (cluster, report) => {
    for (const name of names) {
      for (const struct of fieldsOf<Record<string, Scalar | Scalar[]>>(cluster, name, report)) {
        for (const [key, format] of entries) {
          const value = struct.value?.[key];
          if (Array.isArray(value)) for (const item of struct.each(key)) item.must(format);
          else if (value !== undefined && format(value)) struct.get(key).holding(value).must(format);
        }
      }
    }
  };
  return { topics: names, run };
}
