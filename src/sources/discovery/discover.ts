// Decides which files belong together. Only kustomizations are parsed here.

import { groupBy } from '../../core/collections.ts';
import type { FileSystem } from '../../core/file-system.ts';
import type { Claims, Source } from '../source.ts';
import { type Candidate, type ClusterPlan, type DiscoveryOptions, partsOf } from './plan.ts';
import { outlookOf } from './routes/surroundings.ts';
import { type Survey, survey } from './survey.ts';

const reportedIn = ({ members, whole, parts }: Candidate, found: Survey): string[] =>
  parts?.flatMap((part) => reportedIn(part, found)) ??
  members.filter((path) => (whole ? !found.isExcluded(path) : found.isAsked(path)));

function narrowed(candidate: Candidate, found: Survey): ClusterPlan {
  const { members, whole, parts } = candidate;
  const plan = candidate.plan.isBuilt ? { ...candidate.plan, members } : candidate.plan;
  if (parts) plan.parts = parts.map((part) => narrowed(part, found));
  const reported = reportedIn(candidate, found);
  const isWhole = whole && (plan.parts?.every(({ reportOn }) => !reportOn) ?? reported.length === members.length);
  return isWhole ? plan : { ...plan, reportOn: new Set(reported) };
}

export function countBuilds(plans: readonly ClusterPlan[]): void {
  const builds = plans.flatMap(partsOf).filter(({ isBuilt }) => isBuilt);
  for (const built of groupBy(builds, ({ source }) => source).values())
    for (const [index, plan] of built.entries()) plan.buildCount = index === 0 ? built.length : undefined;
}

/** The clusters at, below or around some files and folders. */
export function discover(
  files: FileSystem,
  paths: readonly string[],
  options: DiscoveryOptions,
  sources: readonly Source[],
): ClusterPlan[] {
  const found = survey(files, paths, options);
  const claims: Claims = { files: new Set(), patchFolders: new Set(), templateRoots: [] };
  const planned = sources.flatMap((source) => {
    const own = source.plan?.(found, claims) ?? [];
    for (const { members } of own) for (const path of members) claims.files.add(path);
    return own;
  });
  const candidates = sources.reduce((all, { gather }) => gather?.(all, found) ?? all, planned);
  const order = new Map([...found.folders.keys()].map((path, index) => [path, index]));
  const plans = candidates
    .map((candidate) => narrowed(candidate, found))
    .filter(({ reportOn }) => reportOn?.size !== 0)
    .sort((a, b) => (order.get(a.root) ?? order.size) - (order.get(b.root) ?? order.size));
  countBuilds(plans);
  const outlook = outlookOf(found);
  for (const plan of plans) plan.outlook = outlook;
  return plans;
}
