import { resolve } from 'node:path';
import { displayPath } from '../core/paths.ts';
import type { ClusterSummary, Finding } from '../core/result.ts';
import type { Place, Problem, Rule } from '../core/rule.ts';
import type { SourceFile } from '../core/source-file.ts';
import type { ClusterPlan } from '../sources/discovery/discover.ts';
import { loadClusters } from '../sources/load.ts';
import { applyRules } from './apply-rules.ts';
import { type FindingContext, findingOf } from './findings.ts';
import { isAboutUnknown } from './placeholders.ts';
import type { Run } from './run.ts';
import { type Suppression, suppressionsIn } from './suppression.ts';
import { hasSuppressions } from './suppression-comments.ts';
import { clusterSummaryOf, type Tally, tallyOf } from './tally.ts';

/** Plain data, so that a cluster's files can be let go once it has been checked. */
export interface ClusterResult {
  tally: Tally;
  cluster: ClusterSummary;
  findings: Finding[];
  /** The findings that the config file drops. */
  ignored: Finding[];
  suppressions: Suppression[];
  /** The ids of the rules that threw. */
  crashed: string[];
  /** Whether `--talos-patch` found a config here. */
  patched: boolean;
}

const fileOf = ({ at, path }: Place): SourceFile => at.locate(path).file;

async function checkCluster(context: FindingContext, { reportOn }: ClusterPlan): Promise<ClusterResult> {
  const { cluster, run, settings } = context;
  const { cwd, config, options } = run;
  const talosPatches = (options.talosPatch ?? []).map((path) => resolve(cwd, path));
  const isAskedFor = (path: string): boolean =>
    (reportOn && (reportOn.has(path) || talosPatches.includes(path))) ??
    !(options.wholeClusters && config.isExcluded(path));
  const isIgnored = (finding: Finding, { path }: SourceFile): boolean =>
    settings.severityOf(finding.rule, path) === 'off' || config.isIgnored(finding, path);
  const { reported, crashed } = await applyRules(cluster, context.files.remembered !== undefined);
  const result: ClusterResult = {
    tally: tallyOf(cluster, isAskedFor),
    cluster: clusterSummaryOf(cluster, cwd),
    findings: [],
    ignored: [],
    suppressions: [],
    crashed,
    patched: cluster.talos?.patched !== undefined,
  };

  const commented = new Map(
    cluster.files.filter(({ source }) => hasSuppressions(source)).map(({ source }) => [source.path, source]),
  );
  for (const { rule, problem } of reported) {
    // A clash concerns the file at either of its ends.
    if (![problem, ...(problem.related ?? [])].some((place) => isAskedFor(fileOf(place).path))) continue;
    if (isAboutUnknown(rule, problem, cluster, config.placeholder)) continue;
    const [finding, file] = [findingOf(rule, problem, context), fileOf(problem)];
    (isIgnored(finding, file) ? result.ignored : result.findings).push(finding);
    // It may be a file that the cluster only refers to, such as a Terraform module that it calls.
    if (hasSuppressions(file)) commented.set(file.path, file);
  }

  for (const source of commented.values()) {
    const raise = (rule: Rule, problem: Problem): Finding | undefined => {
      const finding = findingOf(rule, problem, context);
      return isAskedFor(source.path) && !isIgnored(finding, source) ? finding : undefined;
    };
    const { suppressions, faults } = await suppressionsIn(source, displayPath(cwd, source.path), raise);
    result.suppressions = result.suppressions.concat(suppressions);
    result.findings = result.findings.concat(faults);
  }
  return result;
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
