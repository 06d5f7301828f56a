import type { CheckOptions } from '../core/options.ts';
import { displayPath } from '../core/paths.ts';
import type { ClusterSummary, Finding } from '../core/result.ts';
import type { Place, Problem } from '../core/rule.ts';
import type { SourceFile } from '../core/source-file.ts';
import type { Cluster } from '../model/cluster.ts';
import { usesBandwidth } from '../model/views/download-size.ts';
import type { Rule } from '../rule-api/define.ts';
import type { ClusterPlan } from '../sources/discovery/plan.ts';
import { loadClusters } from '../sources/load.ts';
import type { Crash } from './caller.ts';
import { type FindingContext, findingOf } from './findings.ts';
import type { PendingFinding } from './repeats.ts';
import type { Run } from './run.ts';
import { runRules } from './run-rules.ts';
import { type Suppression, suppressionsIn } from './suppression.ts';
import { hasSuppressions } from './suppression-comments.ts';
import { clusterSummaryOf, type Tally, tallyOf } from './tally.ts';

/** Plain data, so that a cluster's files can be let go once it has been checked. */
export interface ClusterResult {
  tally: Tally;
  cluster: ClusterSummary;
  isExcerpt?: boolean;
  findings: PendingFinding[];
  /** The findings that the config file drops. */
  ignored: Finding[];
  suppressions: Suppression[];
  /** Those that concern the run, of which only the first with each message is listed. */
  notices: Finding[];
  /** Notices that hold unless another cluster has applied the option. */
  idle: { option: keyof CheckOptions; finding: Finding }[];
  /** How the paths start of files that could not be checked. */
  unchecked: string[];
  crashes: Crash[];
  appliedOptions: Cluster['appliedOptions'];
}

const fileOf = ({ at, path }: Place): SourceFile => at.locate(path).file;

async function checkCluster(context: FindingContext, { reportOn }: ClusterPlan): Promise<ClusterResult> {
  const { cluster, run, settings } = context;
  const { cwd, config, options, namedFiles, registry } = run;
  const isAskedFor = (path: string): boolean =>
    (reportOn && (reportOn.has(path) || namedFiles.includes(path))) ??
    !(options.wholeClusters && config.isExcluded(path));
  const isIgnored = (finding: Finding, { path }: SourceFile): boolean =>
    settings.severityOf(finding.rule, path) === 'off' || config.isIgnored(finding, path);
  const { reported, crashes } = await runRules(cluster, registry.rules, options.session !== undefined);
  const result: ClusterResult = {
    tally: tallyOf(cluster, cluster.isRepeat ? () => false : isAskedFor, options.onSchemaSet !== undefined),
    cluster: clusterSummaryOf(cluster, cwd),
    isExcerpt: cluster.isExcerpt,
    findings: [],
    ignored: [],
    suppressions: [],
    notices: [],
    idle: [],
    unchecked: [],
    crashes,
    appliedOptions: usesBandwidth(cluster) ? [...(cluster.appliedOptions ?? []), 'bandwidth'] : cluster.appliedOptions,
  };

  const commented = new Map(
    cluster.files.filter(({ source }) => hasSuppressions(source)).map(({ source }) => [source.path, source]),
  );
  for (const { rule, problem } of reported) {
    // A clash concerns the file at either of its ends.
    if (![problem, ...(problem.related ?? [])].some((place) => isAskedFor(fileOf(place).path))) continue;

    // Its objects are counted in the cluster that it repeats.
    if (problem.census && cluster.isRepeat) continue;
    const [finding, file] = [findingOf(rule, problem, context), fileOf(problem)];
    const { cause, census, oncePerRun, idleOption } = problem;
    if (idleOption) {
      // The same setting in a config file is meant for many runs.
      if (options[idleOption] !== undefined && !isIgnored(finding, file))
        result.idle.push({ option: idleOption, finding });
      continue;
    }
    result[isIgnored(finding, file) ? 'ignored' : oncePerRun ? 'notices' : 'findings'].push({
      ...finding,
      cause,
      census,
    });
    if (rule.leavesUnchecked) result.unchecked.push(rule.leavesUnchecked(finding.file));
    // It may be a file that the cluster only refers to, such as a Terraform module that it calls.
    if (hasSuppressions(file)) commented.set(file.path, file);
  }

  for (const source of commented.values()) {
    const raise = (rule: Rule, problem: Problem): Finding | undefined => {
      const finding = findingOf(rule, problem, context);
      return isAskedFor(source.path) && !isIgnored(finding, source) ? finding : undefined;
    };
    const { suppressions, faults } = await suppressionsIn(source, displayPath(cwd, source.path), registry.rules, raise);
    result.suppressions = result.suppressions.concat(suppressions);
    result.findings = result.findings.concat(faults);
  }
  return result;
}

export async function checkPlan(plan: ClusterPlan, run: Run): Promise<ClusterResult[]> {
  const context = run.contextFor(run.config.settingsFor(plan.root));
  const changeOf = run.options.changes ? (await import('./fixes/change.ts')).changeOf : undefined;
  const results: ClusterResult[] = [];
  for (const cluster of await loadClusters(plan, context, run.registry.sources)) {
    const settings = run.config.settingsFor(plan.parts ? cluster.root : plan.root);
    results.push(await checkCluster({ cluster, run, settings, files: context.files, changeOf }, plan));
  }
  return results;
}
