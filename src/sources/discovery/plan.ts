import type { DirectoryEntry, FileSystem } from '../../core/file-system.ts';
import type { Distribution } from '../../core/releases.ts';
import type { Layout } from '../../model/cluster-input.ts';

/** A path that is accounted for but never opened: a pipe or device, or with a `reason`, what cannot be read. */
export interface Unopened {
  path: string;
  reason?: string;
}

/** What discovery has seen around the clusters. */
export interface Outlook {
  namedFolders: ReadonlySet<string>;
  /** For each folder, the oldest release that a file at or below it names. */
  releases: ReadonlyMap<string, { id: string; distribution: Distribution }>;
}

/** The files of one cluster, as plain data. All paths are absolute. */
export interface ClusterPlan {
  /** The name of the source that reads it. */
  source: string;
  root: string;
  layout: Layout;
  /** Whether a program turns `root` into objects. */
  isBuilt?: boolean;
  /** On the first plan that needs a program, how many do: one note tells of them all. */
  buildCount?: number;
  /** For a plan that is built, every file that it reads. Overlays share those of their bases. */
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
  /** The plans of other sources that it has gathered, and reads in their place. */
  parts?: ClusterPlan[];
  /** Where only some of its parts have changed: their files. Clusters that get none of these may be left out. */
  reached?: ReadonlySet<string>;
  /** The same for all plans of a run. */
  outlook?: Outlook;
}

export interface DiscoveryOptions {
  asInstallExtras: boolean;
  installConfig?: string;
  /** Whether the config file excludes an absolute path. */
  isExcluded(path: string): boolean;
  /** Sets of folders whose files, kustomizations and charts form one cluster. */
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
  parts?: readonly Candidate[];
}

/** One candidate in the place of several. */
export function gathered(plan: Omit<ClusterPlan, 'manifests' | 'entries'>, parts: readonly Candidate[]): Candidate {
  const manifests = [...new Set(parts.flatMap((part) => part.plan.manifests))];
  return {
    plan: { ...plan, isBuilt: true, manifests, entries: [] },
    members: [...new Set(parts.flatMap(({ members }) => members))],
    whole: parts.every(({ whole }) => whole),
    parts,
  };
}

/** Loose files, a kustomization or a chart: what may reach a running cluster together with others. */
export const isDeployable = ({ plan: { layout } }: Candidate): boolean =>
  layout === 'folder' || layout === 'kustomization' || layout === 'chart';

export const unlistedFolder = (path: string, reason: string): Unopened => ({
  path,
  reason: `it is a folder that cannot be listed (${reason})`,
});

export const unopenedFile = (files: FileSystem, path: string): Unopened =>
  files.typeOf(path) ? { path } : { path, reason: 'it is a symbolic link that leads nowhere' };

export const membersOf = ({ manifests, unopened = [], installConfig, agentConfig }: ClusterPlan): string[] =>
  [...manifests, ...unopened.map(({ path }) => path), installConfig, agentConfig].filter((path) => path !== undefined);

export const filesOfPlan = (plan: ClusterPlan): readonly string[] => plan.members ?? membersOf(plan);

/** A plan that gathers no others is its own only part. */
export const partsOf = (plan: ClusterPlan): readonly ClusterPlan[] => plan.parts ?? [plan];
