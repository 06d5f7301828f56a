// Makes one result out of those of all clusters.
import { compareText, groupBy, sum } from '../core/collections.ts';
import { displayPath } from '../core/paths.ts';
import type { CheckResult, ClusterSummary, Finding, Severity, Summary } from '../core/result.ts';
import { filesOfPlan, partsOf } from '../sources/discovery/plan.ts';
import { compareWithBaseline } from './baseline.ts';
import type { ClusterResult } from './check-plan.ts';
import { type PendingFinding, withoutRepeats } from './repeats.ts';
import type { Run } from './run.ts';
import { applySuppressions } from './suppression.ts';

function compareFindings(a: Finding, b: Finding): number {
  return (
    compareText(a.file, b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    compareText(a.rule, b.rule) ||
    compareText(a.message, b.message)
  );
}

/** Sorts, and drops the repeats that come from clusters sharing a file. A census counts for each of them. */
function distinct(findings: readonly PendingFinding[]): PendingFinding[] {
  return findings.toSorted(compareFindings).filter((finding, index, sorted) => {
    const before = sorted[index - 1];
    return !before || finding.census !== undefined || compareFindings(finding, before) !== 0;
  });
}

function withFingerprints(findings: readonly Finding[]): Finding[] {
  const occurrences = new Map<string, number>();
  return findings.map((finding) => {
    const { rule, file, object, field } = finding;
    const key = JSON.stringify([rule, file, object?.kind, object?.namespace, object?.name, field]);
    const occurrence = occurrences.get(key) ?? 0;
    occurrences.set(key, occurrence + 1);
    // Loaded here because a clean run has no use for it.
    const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
    return { ...finding, fingerprint: hash.update(`${key}${occurrence}`).digest('hex').slice(0, 32) };
  });
}

function severityCounts(findings: readonly Finding[]): Pick<Summary, 'errors' | 'warnings' | 'notes'> {
  const count = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  return { errors: count('error'), warnings: count('warning'), notes: count('note') };
}

/** The result with other findings, and counts to match. */
export function withFindings(result: CheckResult, findings: Finding[]): CheckResult {
  return { ...result, findings, summary: { ...result.summary, ...severityCounts(findings) } };
}

/** One message a rule, however many clusters it failed on. */
function internalFaultsOf(results: readonly ClusterResult[]): string[] {
  const crashes = results.flatMap(({ crashes: own, cluster }) =>
    own.map((crash) => ({ ...crash, root: cluster.root })),
  );
  return [...groupBy(crashes, ({ rule }) => rule)].map(
    ([id, [first, ...rest]]) =>
      `Rule ${id} failed on ${first?.root}${rest.length > 0 ? ` and ${rest.length} more` : ''}.${first?.details}`,
  );
}

/** Excerpts may be hundreds in one folder, so those that read alike are listed once. */
function clustersOf(results: readonly ClusterResult[]): ClusterSummary[] {
  const checked = results.filter(({ tally, findings }) => tally.used.length > 0 || findings.length > 0);
  const alike = groupBy(checked, (result) => (result.isExcerpt ? JSON.stringify(result.cluster) : result));
  return [...alike.values()].flatMap(([first]) => first?.cluster ?? []);
}

/** The files of the clusters that a change does not reach. A comment or a baseline's entry there may yet be needed. */
function filesLeftOut({ options, plans, allPlans }: Run): Set<string> {
  if (options.changed === undefined) return new Set();
  const checked = new Set(
    plans.flatMap((plan) =>
      partsOf(plan).filter((part) => filesOfPlan(part).every((path) => plan.reached?.has(path) ?? true)),
    ),
  );
  return new Set(
    allPlans
      .flatMap(partsOf)
      .filter((part) => !checked.has(part))
      .flatMap(filesOfPlan),
  );
}

export function mergeResults(results: readonly ClusterResult[], run: Run): CheckResult {
  const { baseline, cwd, files } = run;
  const all = <Key extends 'findings' | 'notices' | 'idle' | 'ignored' | 'suppressions' | 'unchecked'>(
    key: Key,
  ): ClusterResult[Key][number][] => results.flatMap((result): ClusterResult[Key][number][] => result[key]);

  const leftOut = filesLeftOut(run);
  const ignored = distinct(all('ignored'));
  const applied = new Set(results.flatMap(({ appliedOptions }) => appliedOptions ?? []));
  const idle = all('idle').flatMap(({ option, finding }) => (applied.has(option) ? [] : [finding]));
  const notices = [...groupBy(distinct([...all('notices'), ...idle]), ({ message }) => message).values()].flatMap(
    (alike) => alike.slice(0, 1),
  );
  const found = distinct([...all('findings'), ...notices]);
  const { kept, suppressed } = applySuppressions(found, ignored, all('suppressions'), [
    ...all('unchecked'),
    ...[...leftOut].map((path) => displayPath(cwd, path)),
  ]);
  const known = withoutRepeats(withFingerprints(distinct(kept)));
  const { findings, unmatched } = baseline
    ? compareWithBaseline(known, baseline, cwd)
    : { findings: known, unmatched: [] };

  const tallies = results.map(({ tally }) => tally);
  const used = new Set(tallies.flatMap((tally) => tally.used));
  const skipped = new Set(tallies.flatMap((tally) => tally.skipped).filter((path) => !used.has(path))).size;
  const pullable = sum(tallies.map((tally) => tally.pullable));
  const stale = unmatched.filter((path) => (used.has(path) && !leftOut.has(path)) || !files.typeOf(path)).length;
  const internalFaults = internalFaultsOf(results);
  return {
    version: 1,
    findings,
    clusters: clustersOf(results),
    summary: {
      files: used.size + skipped,
      skipped,
      objects: sum(tallies.map(({ objects }) => objects)),
      unchecked: sum(tallies.map(({ unchecked }) => unchecked)),
      ...(pullable > 0 && { pullable }),
      ...severityCounts(findings),
      suppressed: suppressed + ignored.length,
      baselined: known.length - findings.length,
      ...(baseline && { stale }),
      ...(run.options.changed !== undefined && { unchanged: [...leftOut].filter((path) => !used.has(path)).length }),
    },
    ...(internalFaults.length > 0 && { internalFaults }),
  };
}
