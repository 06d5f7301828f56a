import { FAMILIES } from '../../rules/index.ts';
import type { Family, Problem, Rule } from '../../rules/rule.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { isIn } from '../cluster/release.ts';
import { withoutFloods } from './floods.ts';
import { settle } from './settle.ts';

export interface RuleOutput {
  reported: { rule: Rule; problem: Problem }[];
  /** The ids of the rules that threw. */
  crashed: string[];
}

type Runnable = { rule: Rule } & Pick<Rule, 'releases' | 'check'>;

/** Rules come in many shapes, which makes reading their fields slow where it is done for each of thousands of clusters. */
const runnables = new Map<Family, Runnable[]>();

async function load(family: Family): Promise<Runnable[]> {
  const loaded = (await family.load()).rules.map((rule) => ({ rule, releases: rule.releases, check: rule.check }));
  runnables.set(family, loaded);
  return loaded;
}

export async function applyRules(cluster: Cluster): Promise<RuleOutput> {
  const output: RuleOutput = { reported: [], crashed: [] };
  let raised: Problem[] = [];
  const report = (problem: Problem): void => void raised.push(problem);
  for (const family of FAMILIES) {
    if (!family.concerns(cluster)) continue;
    for (const { rule, releases, check } of runnables.get(family) ?? (await load(family))) {
      if (releases && !isIn(cluster.release, releases)) continue;
      try {
        check?.(cluster, report);
      } catch {
        // The error's text is dropped, since it may quote a secret.
        output.crashed.push(rule.id);
      }
      if (raised.length === 0) continue;
      for (const one of withoutFloods(raised)) {
        const problem = settle(rule, one, cluster);
        if (problem) output.reported.push({ rule, problem });
      }
      raised = [];
    }
  }
  return output;
}
