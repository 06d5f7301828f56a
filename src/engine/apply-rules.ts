import { FAMILIES } from '../../rules/index.ts';
import { isIn } from '../core/releases.ts';
import type { Family, Problem, Rule } from '../core/rule.ts';
import type { Subject } from '../core/source-file.ts';
import type { Cluster } from '../model/cluster.ts';
import { topicsOf } from '../model/topics.ts';
import { withoutFloods } from './floods.ts';
import { recordPassedObjects, withoutPassedObjects } from './passed-objects.ts';
import { settle } from './settle.ts';

export interface RuleOutput {
  reported: { rule: Rule; problem: Problem }[];
  /** The ids of the rules that threw. */
  crashed: string[];
}

/** Rules come in many shapes, which makes reading their fields slow where it is done for each of thousands of clusters. */
interface Runnable extends Pick<Rule, 'releases' | 'judgesEachAlone' | 'check'> {
  rule: Rule;
  hasTopics: boolean;
  /** The last run that had one of its topics. */
  calledBy: number;
}

const runnables = new Map<Family, Runnable[]>();
const byTopic = new Map<string, Runnable[]>();
let runs = 0;

async function load(family: Family): Promise<void> {
  const { rules } = await family.load();
  if (runnables.has(family)) return;
  const loaded = rules.map((rule): Runnable => {
    const { releases, judgesEachAlone, check, topics } = rule;
    const runnable = { rule, releases, judgesEachAlone, check, hasTopics: topics !== undefined, calledBy: 0 };
    for (const topic of topics ?? []) if (!byTopic.get(topic)?.push(runnable)) byTopic.set(topic, [runnable]);
    return runnable;
  });
  runnables.set(family, loaded);
}

/** Narrowing uses the rules' own views. Where one throws, the rules are run, and those that need it are named. */
function unlessThrown<T>(narrow: () => T, all: () => T): T {
  try {
    return narrow();
  } catch {
    return all();
  }
}

/** The rules that can have something to say about a cluster, in their order. */
function rulesFor(cluster: Cluster, families: readonly Family[]): Runnable[] {
  const run = ++runs;
  const topics = unlessThrown(
    () => topicsOf(cluster),
    () => [...byTopic.keys()],
  );
  for (const topic of topics) for (const runnable of byTopic.get(topic) ?? []) runnable.calledBy = run;
  const chosen: Runnable[] = [];
  for (const family of families) {
    for (const runnable of runnables.get(family) ?? []) {
      const { hasTopics, calledBy, releases } = runnable;
      if ((!hasTopics || calledBy === run) && (!releases || isIn(cluster.release, releases))) chosen.push(runnable);
    }
  }
  return chosen;
}

/** `unpassed` is the cluster for the rules that judge each object alone. What they report on is added to `faulted`. */
function runRules(rules: readonly Runnable[], cluster: Cluster, unpassed: Cluster, faulted: Set<Subject>): RuleOutput {
  const output: RuleOutput = { reported: [], crashed: [] };
  let raised: Problem[] = [];
  const report = (problem: Problem): void => void raised.push(problem);
  for (const { rule, judgesEachAlone, check } of rules) {
    try {
      check?.(judgesEachAlone ? unpassed : cluster, report);
    } catch {
      // The error's text is dropped, since it may quote a secret.
      output.crashed.push(rule.id);
    }
    if (raised.length === 0) continue;
    for (const one of withoutFloods(raised)) {
      if (judgesEachAlone) faulted.add(one.at);
      const problem = settle(rule, one, cluster);
      if (problem) output.reported.push({ rule, problem });
    }
    raised = [];
  }
  return output;
}

/** `again` says that the caller keeps parsed files between checks. */
export async function applyRules(cluster: Cluster, again: boolean): Promise<RuleOutput> {
  const families = FAMILIES.filter(({ concerns }) =>
    unlessThrown(
      () => concerns(cluster),
      () => true,
    ),
  );
  for (const family of families) if (!runnables.has(family)) await load(family);
  const [unpassed, faulted] = [again ? withoutPassedObjects(cluster) : cluster, new Set<Subject>()];
  const output = runRules(rulesFor(unpassed, families), cluster, unpassed, faulted);
  if (again && output.crashed.length === 0) recordPassedObjects(unpassed, faulted);
  return output;
}
