// --upgrade-to: checks each cluster at every release on the way, and keeps what is fine now and broken at the end.
import { UsageError } from '../core/errors.ts';
import { memoizeByValue } from '../core/memoize.ts';
import {
  parseKubernetesVersion,
  parseRelease,
  type Release,
  releaseNamed,
  releasesAfter,
  titleOf,
  versionOf,
} from '../core/releases.ts';
import type { ClusterSummary, Finding } from '../core/result.ts';
import { quote } from '../core/wording.ts';
import type { ClusterPlan } from '../sources/discovery/plan.ts';
import { type ClusterResult, checkPlan } from './check-plan.ts';
import type { Run } from './run.ts';

/** OpenShift and Kubernetes share their ordinals, so either can name the goal. */
const goalOf = (text: string): Release => (/^v?1\./.test(text) ? parseKubernetesVersion(text) : parseRelease(text));

const releaseOf = ({ release, distribution }: ClusterSummary): Release[] =>
  distribution === 'talos' ? [] : [releaseNamed(release, distribution)];

/** A message may name the release, so it is left out. */
const keyOf = ({ rule, file, line, column, field }: Finding): string =>
  JSON.stringify([rule, file, line, column, field]);

const isFault = ({ severity }: Finding): boolean => severity !== 'note';

const faultKeys = (results: readonly ClusterResult[]): Set<string> =>
  new Set(results.flatMap(({ findings }) => findings.filter(isFault).map(keyOf)));

const runAt = (run: Run, release: Release): Run => ({
  ...run,
  contextFor: memoizeByValue((settings) => ({ ...run.contextFor(settings), target: { release, from: 'flag' } })),
});

/** What a comment covers may be among the findings that are left out, so none counts as unused. */
const keeping = (result: ClusterResult, findings: ClusterResult['findings']): ClusterResult => ({
  ...result,
  findings,
  notices: [],
  ignored: [],
  unchecked: [''],
});

/** Where the goal has a twin, it keeps the name that it was given. */
const stepsBetween = (current: Release, { id, ordinal }: Release): Release[] =>
  releasesAfter(current)
    .filter((step) => step.ordinal <= ordinal)
    .map((step) => (step.ordinal === ordinal ? { ...step, id } : step));

export async function checkUpgrade(plan: ClusterPlan, run: Run, goal: string): Promise<ClusterResult[]> {
  const target = goalOf(goal);
  const now = await checkPlan(plan, run);
  const [current] = now.flatMap(({ cluster }) => releaseOf(cluster)).sort((a, b) => b.ordinal - a.ordinal);
  const steps = current ? stepsBetween(current, target) : [];
  if (!current || steps.length === 0) return now.map((result) => keeping(result, []));

  // Some rules speak only where the release is named, as each step is.
  const isGuessed = now.some(({ cluster }) => cluster.releaseFrom === 'default');
  const known = faultKeys(isGuessed ? await checkPlan(plan, runAt(run, current)) : now);
  const firstSeen = new Map<string, Release>();
  const crashes = now.flatMap((result) => result.crashes);
  let last = now;
  for (const step of steps) {
    last = await checkPlan(plan, runAt(run, step));
    crashes.push(...last.flatMap((result) => result.crashes));
    for (const key of faultKeys(last)) if (!known.has(key) && !firstSeen.has(key)) firstSeen.set(key, step);
  }

  const forecasts = new Set((await run.registry.rules.all()).filter((rule) => rule.looksAhead).map(({ id }) => id));
  const breaks = last
    .flatMap(({ findings }) => findings)
    .flatMap((finding) => {
      const step = isFault(finding) && !forecasts.has(finding.rule) && firstSeen.get(keyOf(finding));
      return step
        ? [{ ...finding, message: `From ${titleOf(step)}: ${finding.message}`, breaksAt: versionOf(step) }]
        : [];
    });
  return now.map((result, index) => (index === 0 ? { ...keeping(result, breaks), crashes } : keeping(result, [])));
}

/** An upgrade that no cluster can make, or that goes beyond what is known, would seem to pass. */
export function refuseIdleUpgrade(goal: string, clusters: readonly ClusterSummary[]): void {
  const target = goalOf(goal);
  if (target.standsInFor)
    throw new UsageError(`Nothing is known of ${quote(goal)}. The newest release is ${versionOf(target)}.`);
  const releases = clusters.flatMap(releaseOf);
  if (clusters.length === 0 || releases.some((release) => release.ordinal < target.ordinal)) return;
  const why = releases[0]
    ? `the files are checked as ${titleOf(releases[0])}`
    : 'Talos configs name their own versions';
  throw new UsageError(
    `--upgrade-to ${goal} is no upgrade: ${why}. Name the present release with --release or --kubernetes.`,
  );
}
