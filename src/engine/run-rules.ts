// Goes through a cluster once, and calls each check for what it has asked to look at.

import { groupBy } from '../core/collections.ts';
import { debugDetails } from '../core/errors.ts';
import { MAX_PER_OBJECT, type Problem } from '../core/rule.ts';
import type { Cluster, Resource } from '../model/cluster.ts';
import type { InstallConfig } from '../model/install-config/install-config.ts';
import { embeddedMetadata, ownMetadata } from '../model/metadata-fields.ts';
import { visitStructs } from '../model/struct-fields.ts';
import { traitsOf } from '../model/traits.ts';
import { UnknownValue } from '../model/unknown.ts';
import type { Rule } from '../rule-api/define.ts';
import { asFarAsCertain } from './certainty.ts';
import type { DispatchTable, Entry } from './dispatch-table.ts';
import { acrossReleases, type Reported } from './other-releases.ts';
import type { RuleSet } from './rule-set.ts';

export interface Crash {
  rule: string;
  /** Empty unless PREFLINT_DEBUG is set. */
  details: string;
}

export interface RuleOutput {
  reported: Reported[];
  crashes: Crash[];
}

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
class Caller {
  readonly problems = new Map<Rule, Problem[]>();
  readonly crashes = new Map<Rule, Crash>();
  private readonly cluster: Cluster;
  private readonly cutShort = new Set<Rule>();
  private count = 0;

  constructor(cluster: Cluster) {
    this.cluster = cluster;
  }

  call<First, Second>(
    entries: readonly { rule: Rule; visit(first: First, second: Second, cluster: Cluster): void }[],
    first: First,
    second: Second,
  ): void {
    const { cluster } = this;
    const { problems } = cluster;
    for (const { rule, visit } of entries) {
      try {
        visit(first, second, cluster);
      } catch (error) {
        if (!(error instanceof UnknownValue)) this.crashes.set(rule, { rule: rule.id, details: debugDetails(error) });
      }
      if (problems.length === 0) continue;
      this.keep(rule, problems.splice(0));
    }
  }

  private keep(rule: Rule, problems: readonly Problem[]): void {
    const kept = this.problems.get(rule) ?? [];
    this.problems.set(rule, kept);
    for (const problem of this.cutShort.has(rule) ? [] : capped(problems)) {
      const isLast = ++this.count > MAX_PER_CLUSTER && kept.length >= MAX_PER_OBJECT;
      kept.push(isLast ? withMore(problem) : problem);
      if (isLast) return void this.cutShort.add(rule);
    }
  }
}

function visitFaults(at: Resource | InstallConfig, table: DispatchTable, caller: Caller): void {
  // One more than is listed shows that the list was cut short.
  for (const [code, faults] of groupBy(at.faults, (fault) => fault.code))
    for (const fault of faults.slice(0, MAX_PER_OBJECT + 1)) caller.call(table.fault.get(code) ?? [], fault, at);
}

function visitObject(resource: Resource, cluster: Cluster, table: DispatchTable, caller: Caller): void {
  if (resource.faults.length > 0) visitFaults(resource, table, caller);
  const [ofKind, own, embedded] = [
    table.kind.get(resource.groupKind),
    table.metadata.get('own'),
    table.metadata.get('embedded'),
  ];
  if (ofKind) caller.call(ofKind, resource, cluster);
  const metadata = own && ownMetadata(resource, cluster);
  if (metadata) caller.call(own, metadata, resource);
  if (embedded) for (const inner of embeddedMetadata(resource, cluster)) caller.call(embedded, inner, resource);
}

async function statedIn(cluster: Cluster, rules: RuleSet): Promise<RuleOutput> {
  const traits = traitsOf(cluster);
  const table = await rules.tableFor(cluster.release, traits);
  const caller = new Caller(cluster);
  for (const resource of cluster.resources) visitObject(resource, cluster, table, caller);
  if (cluster.installConfig) visitFaults(cluster.installConfig, table, caller);
  visitStructs(cluster, (struct) => {
    const entries = table.struct.get(struct);
    return entries && ((field, owner) => caller.call(entries, field, owner));
  });
  const ofCluster = new Set<Entry<'cluster'>>();
  for (const trait of traits) for (const entry of table.cluster.get(trait) ?? []) ofCluster.add(entry);
  caller.call([...ofCluster], cluster, cluster.report);
  const reported = [...caller.problems].flatMap(([rule, problems]) =>
    capped(problems).map((problem) => ({ rule, problem })),
  );
  return { reported, crashes: [...caller.crashes.values()] };
}

export async function runRules(cluster: Cluster, rules: RuleSet): Promise<RuleOutput> {
  const { reported: stated, crashes } = await statedIn(cluster, rules);
  const certain = stated.flatMap(({ rule, problem: asStated }) => {
    const problem = asFarAsCertain(rule, asStated, cluster);
    return problem ? [{ rule, problem }] : [];
  });
  const reported = await acrossReleases(
    certain,
    stated,
    cluster,
    async (other) => (await statedIn(other, rules)).reported,
  );
  return { reported, crashes };
}
