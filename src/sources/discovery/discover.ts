// Decides which files belong together. Only kustomizations are parsed here.

import { groupBy } from '../../core/collections.ts';
import type { FileSystem } from '../../core/file-system.ts';
import type { Claims, Source } from '../source.ts';
import type { Candidate, ClusterPlan, DiscoveryOptions } from './plan.ts';
import { type Survey, survey } from './survey.ts';

function narrowed({ plan: found, members, whole }: Candidate, { isAsked, isExcluded }: Survey): ClusterPlan[] {
  const plan = found.isBuilt ? { ...found, members } : found;
  const reported = members.filter((path) => (whole ? !isExcluded(path) : isAsked(path)));
  if (whole && reported.length === members.length) return [plan];
  return reported.length > 0 ? [{ ...plan, reportOn: new Set(reported) }] : [];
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
  const candidates = sources.flatMap((source) => {
    const own = source.plan?.(found, claims) ?? [];
    for (const { members } of own) for (const path of members) claims.files.add(path);
    return own;
  });
  const order = new Map([...found.folders.keys()].map((path, index) => [path, index]));
  const plans = candidates
    .flatMap((candidate) => narrowed(candidate, found))
    .sort((a, b) => (order.get(a.root) ?? order.size) - (order.get(b.root) ?? order.size));
  for (const built of groupBy(
    plans.filter(({ isBuilt }) => isBuilt),
    ({ source }) => source,
  ).values()) {
    if (built[0]) built[0].buildCount = built.length;
  }
  return plans;
}
