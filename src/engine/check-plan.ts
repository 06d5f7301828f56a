import type { Cluster } from '../cluster/cluster.ts';
import { loadClusters } from '../cluster/load.ts';
import { versionOf } from '../cluster/release.ts';
import type { ClusterPlan } from '../input/discover.ts';
import type { InputFile } from '../input/input-file.ts';
import { applyRules } from './apply-rules.ts';
import { displayPath, findingOf } from './findings.ts';
import type { ClusterSummary, Counts, Finding } from './result.ts';
import type { Run } from './run.ts';

/** Plain data, so that a cluster's files can be let go once it has been checked. */
export interface ClusterResult {
  cluster: ClusterSummary;
  counts: Counts;
  findings: Finding[];
  internalFaults: string[];
}

function countsOf(cluster: Cluster, isAskedFor: (file: InputFile) => boolean): Counts {
  const files = cluster.files.filter(isAskedFor);
  const resources = cluster.resources.filter(({ file }) => isAskedFor(file));
  const manifestFiles = new Set(cluster.manifestFiles);
  const configs = files.filter((file) => !manifestFiles.has(file));
  const used = new Set([...resources.map(({ file }) => file), ...configs]);
  const isFaulty = ({ unreadable, documents }: InputFile): boolean =>
    unreadable !== undefined || documents.some(({ fault }) => fault);
  return {
    files: files.length,
    skipped: files.filter((file) => !used.has(file) && !isFaulty(file)).length,
    objects: resources.length + (configs.length > 0 ? cluster.configCount : 0),
    unchecked: resources.filter(({ schema }) => !schema).length,
  };
}

async function checkCluster(cluster: Cluster, { reportOn }: ClusterPlan, run: Run): Promise<ClusterResult> {
  const { reported, crashed } = await applyRules(cluster);
  const root = displayPath(run.cwd, cluster.root);
  const askedFor = reportOn && new Set([...reportOn].map((path) => displayPath(run.cwd, path)));
  const { layout, release, target, schemas } = cluster;
  return {
    cluster: {
      root,
      layout,
      release: versionOf(release),
      distribution: release.distribution,
      releaseFrom: target.from,
      schemas: schemas.tier,
    },
    counts: countsOf(cluster, ({ source }) => reportOn?.has(source.path) ?? true),
    findings: reported
      .map(({ rule, problem }) => findingOf(rule, problem, cluster, run))
      // A clash concerns the file at either of its ends.
      .filter((finding) => !askedFor || [finding, ...finding.related].some(({ file }) => askedFor.has(file))),
    internalFaults: crashed.map((id) => `Rule ${id} failed on ${root}.`),
  };
}

export async function checkPlan(plan: ClusterPlan, run: Run): Promise<ClusterResult[]> {
  const results: ClusterResult[] = [];
  for (const cluster of await loadClusters(plan, run)) results.push(await checkCluster(cluster, plan, run));
  return results;
}
