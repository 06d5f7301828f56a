// Decides which files belong together. Only kustomizations are parsed here.

import type { DirectoryEntry, FileSystem } from '../../core/file-system.ts';
import { chartPlans } from '../helm/plans.ts';
import { installPlans } from '../install/plans.ts';
import { kustomizationPlans } from '../kustomize/plans.ts';
import { loosePlans, mergeGroups } from '../manifests/plans.ts';
import { type Survey, survey } from './survey.ts';

export { folderPlan } from '../manifests/plans.ts';

export type Layout =
  'generated' | 'source' | 'install-extras' | 'kustomization' | 'chart' | 'folder' | 'terraform' | 'talos';

/** A path that is accounted for but never opened: a pipe or device, or with a `reason`, what cannot be read. */
export interface Unopened {
  path: string;
  reason?: string;
}

/** The files of one cluster, as plain data. All paths are absolute. */
export interface ClusterPlan {
  root: string;
  layout: Layout;
  /** The program that turns `root` into objects. */
  build?: 'kustomize' | 'helm';
  /** On the first plan that needs a program, how many do: one note tells of them all. */
  buildCount?: number;
  /** For a plan with `build`, every file that it reads. Overlays share those of their bases. */
  members?: readonly string[];
  manifests: string[];
  /** Those of `manifests` that lie among a kustomization's files unused, and may well be patches. */
  strays?: string[];
  /** Whether the files lie inside a chart, which may read them as templates. */
  inChart?: boolean;
  unopened?: Unopened[];
  installConfig?: string;
  agentConfig?: string;
  /** For an install, all that lies in it, whether or not the installer takes it. */
  entries: DirectoryEntry[];
  /** Where only a part of the cluster was asked for: the files to report on. */
  reportOn?: Set<string>;
}

export interface DiscoveryOptions {
  asInstallExtras: boolean;
  installConfig?: string;
  /** Whether the config file excludes an absolute path. */
  isExcluded(path: string): boolean;
  /** Sets of folders whose loose files form one cluster. */
  groups: readonly (readonly string[])[];
  /** Folders that the config file declares to be install extras. */
  extras: readonly { folder: string; installConfig?: string }[];
}

/** A cluster near what was asked for. */
export interface Candidate {
  plan: ClusterPlan;
  /** Every file that it reads. */
  members: readonly string[];
  /** Whether it was asked for as a whole, and not only for some of its files. */
  whole: boolean;
}

function narrowed({ plan: found, members, whole }: Candidate, { isAsked, isExcluded }: Survey): ClusterPlan[] {
  const plan = found.build ? { ...found, members } : found;
  const reported = members.filter((path) => (whole ? !isExcluded(path) : isAsked(path)));
  if (whole && reported.length === members.length) return [plan];
  return reported.length > 0 ? [{ ...plan, reportOn: new Set(reported) }] : [];
}

/** The clusters at, below or around some files and folders. */
export function discover(files: FileSystem, paths: readonly string[], options: DiscoveryOptions): ClusterPlan[] {
  const found = survey(files, paths, options);
  const kustomize = kustomizationPlans(found);
  const structured = [...installPlans(found), ...chartPlans(found), ...kustomize.candidates];
  const taken = new Set(structured.flatMap(({ members }) => members));
  const loose = mergeGroups(loosePlans(found, taken, kustomize.patchFolders), options.groups);
  const order = new Map([...found.folders.keys()].map((path, index) => [path, index]));
  const plans = [...structured, ...loose]
    .flatMap((candidate) => narrowed(candidate, found))
    .sort((a, b) => (order.get(a.root) ?? order.size) - (order.get(b.root) ?? order.size));
  for (const program of ['kustomize', 'helm']) {
    const built = plans.filter(({ build }) => build === program);
    if (built[0]) built[0].buildCount = built.length;
  }
  return plans;
}
