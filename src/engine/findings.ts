// Turns what a rule reported into a finding: positions, defaults from the rule, and no secrets.
import { relative, sep } from 'node:path';
import type { Place, Problem, Rule } from '../../rules/rule.ts';
import { type Cluster, isInstall } from '../cluster/cluster.ts';
import { formatPath } from '../input/json.ts';
import { positionOf } from '../input/positions.ts';
import { compareText } from '../support/collections.ts';
import type { Finding, Location } from './result.ts';
import type { Run } from './run.ts';
import { excerptOf } from './secrets/excerpt.ts';
import { redactText } from './secrets/redact-text.ts';

export const displayPath = (cwd: string, path: string): string => relative(cwd, path).split(sep).join('/') || '.';

function locationOf({ at, path, part }: Place, run: Run): Location {
  const span = at.locate(path, part);
  const [start, end] = [positionOf(span.file, span.start), positionOf(span.file, span.end)];
  const location = { file: displayPath(run.cwd, span.file.path), ...start, endLine: end.line, endColumn: end.column };
  return run.excerpts ? { ...location, excerpt: excerptOf(span, at) } : location;
}

/** The fingerprint is left empty, since it depends on the other findings. */
export function findingOf(rule: Rule, problem: Problem, cluster: Cluster, run: Run): Finding {
  const stated = problem.effect ?? rule.effect;
  const severity = problem.severity ?? rule.severity;
  const location = locationOf(problem, run);
  const effect = severity === 'note' ? undefined : ((isInstall(cluster) ? stated?.duringInstall : undefined) ?? stated);
  const redact = (text: string): string => redactText(text, problem.at);
  return {
    rule: rule.id,
    severity,
    ...location,
    ...(problem.path.length > 0 && { field: redact(formatPath(problem.path)) }),
    ...(problem.at.identity && { object: problem.at.identity }),
    message: redact(problem.message),
    ...(effect && { outcome: effect.outcome, consequence: effect.consequence }),
    ...(effect?.logLine && { logLine: effect.logLine.replace('FILE', () => location.file.replace(/^.*\//, '')) }),
    help: redact(problem.help ?? rule.help),
    fingerprint: '',
    related: (problem.related ?? []).map((other) => ({
      ...locationOf(other, run),
      message: redactText(other.message, other.at),
    })),
  };
}

function compareFindings(a: Finding, b: Finding): number {
  return (
    compareText(a.file, b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    compareText(a.rule, b.rule) ||
    compareText(a.message, b.message)
  );
}

/** Sorts, drops the repeats that come from clusters sharing a file, and gives each finding its fingerprint. */
export function finishFindings(findings: readonly Finding[]): Finding[] {
  const occurrences = new Map<string, number>();
  return findings
    .toSorted(compareFindings)
    .filter((finding, index, sorted) => compareFindings(finding, sorted[index - 1] ?? { ...finding, line: 0 }) !== 0)
    .map((finding) => {
      const { rule, file, object, field } = finding;
      const key = JSON.stringify([rule, file, object?.kind, object?.namespace, object?.name, field]);
      const occurrence = occurrences.get(key) ?? 0;
      occurrences.set(key, occurrence + 1);
      // Loaded here because a clean run has no use for it.
      const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
      return { ...finding, fingerprint: hash.update(`${key}${occurrence}`).digest('hex').slice(0, 32) };
    });
}
