import { groupBy } from '../core/collections.ts';
import { debugDetails } from '../core/errors.ts';
import { MAX_PER_OBJECT, type Problem } from '../core/rule.ts';
import type { Cluster, Resource } from '../model/cluster.ts';
import { UnknownValue } from '../model/unknown.ts';
import type { Rule } from '../rule-api/define.ts';
import type { Callee, DispatchTable } from './dispatch-table.ts';
import type { Reported } from './other-releases.ts';

export interface Crash {
  rule: string;
  /** Empty unless PREFLINT_DEBUG is set. */
  details: string;
}

export interface RuleOutput {
  reported: Reported[];
  crashes: Crash[];
}

/** Gives a check its arguments. */
export type Invoke<Visit> = (visit: Visit, cluster: Cluster) => void;

export type ObjectVisitor = (resource: Resource, table: DispatchTable, caller: Caller) => void;

/** Of one cluster. Past that, only a rule that has had little to say is still heard. */
const MAX_PER_CLUSTER = 100_000;

const withMore = (problem: Problem): Problem => ({
  ...problem,
  message: `${problem.message} More like it are not listed.`,
});

function capped(problems: readonly Problem[]): readonly Problem[] {
  if (problems.length <= MAX_PER_OBJECT) return problems;
  return [...groupBy(problems, ({ at }) => at).values()].flatMap((alike) => {
    const last = alike[MAX_PER_OBJECT - 1];
    return last && alike.length > MAX_PER_OBJECT ? [...alike.slice(0, MAX_PER_OBJECT - 1), withMore(last)] : alike;
  });
}

/** Calls checks, and keeps what each reports or throws under its rule. */
export class Caller {
  readonly cluster: Cluster;
  private readonly problems = new Map<Rule, Problem[]>();
  private readonly crashes = new Map<Rule, Crash>();
  private readonly cutShort = new Set<Rule>();
  private count = 0;

  constructor(cluster: Cluster) {
    this.cluster = cluster;
  }

  /** `visitor` makes all the calls for one object. */
  visit(resource: Resource, table: DispatchTable, visitor: ObjectVisitor): void {
    visitor(resource, table, this);
  }

  call<Visit>(callees: readonly Callee<Visit>[] | undefined, invoke: Invoke<Visit>): void {
    if (!callees) return;
    const { cluster } = this;
    const { problems } = cluster;
    for (const { rule, visit } of callees) {
      try {
        invoke(visit, cluster);
      } catch (error) {
        if (!(error instanceof UnknownValue)) this.crashes.set(rule, { rule: rule.id, details: debugDetails(error) });
      }
      if (problems.length > 0) this.keep(rule, problems.splice(0));
    }
  }

  keep(rule: Rule, problems: readonly Problem[]): void {
    const kept = this.problems.get(rule) ?? [];
    this.problems.set(rule, kept);
    for (const problem of this.cutShort.has(rule) ? [] : capped(problems)) {
      const isLast = ++this.count > MAX_PER_CLUSTER && kept.length >= MAX_PER_OBJECT;
      kept.push(isLast ? withMore(problem) : problem);
      if (isLast) return void this.cutShort.add(rule);
    }
  }

  output(): RuleOutput {
    const reported = [...this.problems].flatMap(([rule, problems]) =>
      capped(problems).map((problem) => ({ rule, problem })),
    );
    return { reported, crashes: [...this.crashes.values()] };
  }
}
