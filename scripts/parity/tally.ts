import type { Finding } from '../../src/index.ts';
import type { Verdict } from './server.ts';

export interface Result {
  title: string;
  verdict: Verdict;
  errors: readonly Pick<Finding, 'rule' | 'message'>[];
}

/** The share of a real validator's refusals that has to be caught. */
export const TARGET = 0.99;

/** A line for each disagreement, then the figures, and whether they meet the target. */
export function tally(results: readonly Result[]): { lines: string[]; passed: boolean } {
  const withOutcome = (outcome: Verdict['outcome']): Result[] =>
    results.filter(({ verdict }) => verdict.outcome === outcome);
  const [refused, accepted, undecided] = [withOutcome('refused'), withOutcome('accepted'), withOutcome('undecided')];
  const missed = refused.filter(({ errors }) => errors.length === 0);
  const wrong = accepted.filter(({ errors }) => errors.length > 0);
  const caught = refused.length - missed.length;
  const share = caught / refused.length;
  return {
    lines: [
      ...missed.map(({ title, verdict }) => `missed: ${title}\n  ${'message' in verdict && verdict.message}`),
      ...wrong.map(({ title, errors: [first] }) => `false error: ${title}\n  ${first?.rule}: ${first?.message}`),
      `Caught ${caught} of ${refused.length} refusals (${(Math.floor(share * 10000) / 100).toFixed(2)}%); ${wrong.length} false errors in ${accepted.length} accepted; ${undecided.length} depend on the cluster.`,
    ],
    passed: share >= TARGET && wrong.length === 0,
  };
}
