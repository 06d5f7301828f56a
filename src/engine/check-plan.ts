import type { Problem, Rule } from '../../rules/rule.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { loadClusters } from '../cluster/load.ts';
import { versionOf } from '../cluster/release.ts';
import type { ClusterPlan } from '../input/discover.ts';
import type { InputFile } from '../input/input-file.ts';
import { applyRules } from './apply-rules.ts';
import { type FindingContext, findingOf } from './findings.ts';
import { isAboutUnknown } from './placeholders.ts';
import type { ClusterSummary, Finding } from './result.ts';
import type { Run } from './run.ts';
import { displayPath } from './stored-file.ts';
import { type Suppression, suppressionsIn } from './suppression.ts';
import { hasSuppressions } from './suppression-comments.ts';

export interface Tally {
  /** Paths, since overlays share their bases and a file counts once. */
  used: string[];
  skipped: string[];
  objects: number;
  unchecked: number;
}

/** Plain data, so that a cluster's files can be let go once it has been checked. */
export interface ClusterResult extends Tally {
  cluster: ClusterSummary;
  findings: Finding[];
  /** The findings that the config file drops. */
  ignored: Finding[];
  suppressions: Suppression[];
  internalFaults: string[];
}

function tallyOf(cluster: Cluster, isAskedFor: (path: string) => boolean): Tally {
  const pathOf = ({ source }: InputFile): string => source.path;
  const files = cluster.files.map(pathOf).filter(isAskedFor);
  const resources = cluster.resources.filter(({ file }) => isAskedFor(pathOf(file)));
  const withObjects = new Set(resources.map(({ file }) => pathOf(file)));
  const isFaulty = ({ unreadable, documents }: InputFile): boolean =>
    unreadable !== undefined || documents.some(({ fault }) => fault);
  const manifestFiles = new Set(cluster.manifestFiles.map(pathOf));
  const empty = new Set(
    cluster.manifestFiles.filter((file) => !withObjects.has(pathOf(file)) && !isFaulty(file)).map(pathOf),
  );
  return {
    used: files.filter((path) => !empty.has(path)),
    skipped: files.filter((path) => empty.has(path)),
    objects: resources.length + (files.some((path) => !manifestFiles.has(path)) ? cluster.configCount : 0),
    unchecked: resources.filter(({ schema }) => !schema).length,
  };
}

async function checkCluster(context: FindingContext, { reportOn }: ClusterPlan): Promise<ClusterResult> {
  const { cluster, run, settings } = context;
  const { cwd, config } = run;
  const isAskedFor = (path: string): boolean =>
    reportOn?.has(path) ?? !(run.options.wholeClusters && config.isExcluded(path));
  const pathsOf = (problem: Problem): string[] =>
    [problem, ...(problem.related ?? [])].map(({ at, path }) => at.locate(path).file.path);

  const [findings, ignored]: [Finding[], Finding[]] = [[], []];
  const { reported, crashed } = await applyRules(cluster);
  for (const { rule, problem } of reported) {
    if (config.placeholder && isAboutUnknown(problem, config.placeholder)) continue;
    // A clash concerns the file at either of its ends.
    const paths = pathsOf(problem);
    if (!paths.some(isAskedFor)) continue;
    const finding = findingOf(rule, problem, context);
    (settings.severityOf(rule.id) === 'off' || config.isIgnored(finding, paths[0] ?? cwd) ? ignored : findings).push(
      finding,
    );
  }

  const suppressions: Suppression[] = [];
  // A finding may lie in a file that the cluster only refers to, such as a Terraform module that it calls.
  const sources = [
    ...cluster.files.map(({ source }) => source),
    ...reported.map(({ problem }) => problem.at.locate(problem.path).file),
  ];
  for (const source of new Map(sources.map((one) => [one.path, one])).values()) {
    const raise = (rule: Rule, problem: Problem): Finding | undefined => {
      const isWanted =
        isAskedFor(source.path) &&
        settings.severityOf(rule.id) !== 'off' &&
        !config.isIgnored({ rule: rule.id }, source.path);
      return isWanted ? findingOf(rule, problem, context) : undefined;
    };
    if (!hasSuppressions(source)) continue;
    const found = await suppressionsIn(source, displayPath(cwd, source.path), raise);
    suppressions.push(...found.suppressions);
    findings.push(...found.faults);
  }

  const { layout, release, target, schemas } = cluster;
  const root = displayPath(cwd, cluster.root);
  return {
    ...tallyOf(cluster, isAskedFor),
    cluster: {
      root,
      layout,
      release: versionOf(release),
      distribution: release.distribution,
      releaseFrom: target.from,
      schemas: schemas.tier,
    },
    findings,
    ignored,
    suppressions,
    internalFaults: crashed.map((id) => `Rule ${id} failed on ${root}.`),
  };
}

export async function checkPlan(plan: ClusterPlan, run: Run): Promise<ClusterResult[]> {
  const settings = run.config.settingsFor(plan.root);
  const context = run.contextFor(settings);
  const changeOf = run.options.changes ? (await import('./fixes/change.ts')).changeOf : undefined;
  const results: ClusterResult[] = [];
  for (const cluster of await loadClusters(plan, context))
    results.push(await checkCluster({ cluster, run, settings, files: context.files, changeOf }, plan));
  return results;
}
