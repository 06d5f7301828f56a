import { FAMILIES } from '../../rules/index.ts';
import type { Family, Problem, Rule } from '../../rules/rule.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { isIn } from '../cluster/release.ts';
import { memoize } from '../support/memoize.ts';
import { settle } from './settle.ts';

export interface RuleOutput {
  reported: { rule: Rule; problem: Problem }[];
  /** The ids of the rules that threw. */
  crashed: string[];
}

const loaded = memoize((family: Family) => family.load());

export async function applyRules(cluster: Cluster): Promise<RuleOutput> {
  const output: RuleOutput = { reported: [], crashed: [] };
  const families = await Promise.all(FAMILIES.filter((family) => family.concerns(cluster)).map(loaded));
  for (const { rules } of families) {
    for (const rule of rules) {
      if (rule.releases && !isIn(cluster.release, rule.releases)) continue;
      try {
        rule.check?.(cluster, (raised) => {
          const problem = settle(rule, raised, cluster);
          if (problem) output.reported.push({ rule, problem });
        });
      } catch {
        // The error's text is dropped, since it may quote a secret.
        output.crashed.push(rule.id);
      }
    }
  }
  return output;
}
