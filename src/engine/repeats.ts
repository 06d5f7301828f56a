// Says once what many findings have in common.

import { censusSentence, mergeCensuses } from '../core/census.ts';
import { groupBy } from '../core/collections.ts';
import type { Finding } from '../core/result.ts';
import type { Problem } from '../core/rule.ts';

/** A finding until the run's are merged. */
export type PendingFinding = Finding & Pick<Problem, 'cause' | 'census'>;

function keyOf(finding: PendingFinding): unknown {
  const { cause, census, file, rule, severity } = finding;
  if (census) return `${rule} ${severity}`;
  // What the config file has raised to an error is listed in full.
  return cause === undefined || severity === 'error' ? finding : `${cause} ${severity} ${file}`;
}

function standingFor({ cause, census, ...first }: PendingFinding, all: readonly PendingFinding[]): Finding {
  if (all.length === 1) return first;
  if (!census) return { ...first, message: `${first.message} This file has ${all.length - 1} more like it.` };
  const sentences = new Set(all.flatMap(({ help }) => help.split(/(?<=\.) (?=[A-Z])/)));
  const whole = mergeCensuses(
    census,
    all.slice(1).flatMap((other) => other.census ?? []),
  );
  return { ...first, message: censusSentence(whole), help: [...sentences].join(' ') };
}

/** One finding for each cause in a file, and one for each census of the run. The order stays. */
export const withoutRepeats = (findings: readonly PendingFinding[]): Finding[] =>
  [...groupBy(findings, keyOf).values()].flatMap((all) => (all[0] ? [standingFor(all[0], all)] : []));
