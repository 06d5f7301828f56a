// Decides which files belong together. Nothing is parsed here.
import { basename, dirname, join, sep } from 'node:path';
import { reasonOf, UsageError } from '../support/errors.ts';
import { terraformFilesAmong } from '../terraform/recognise.ts';
import type { DirectoryEntry, FileSystem } from './file-system.ts';
import {
  AGENT_CONFIG,
  INSTALL_CONFIG,
  installEntries,
  installLayoutOf,
  isTakenByInstaller,
  MANIFEST_FOLDERS,
  sortedEntries,
} from './install-directory.ts';

export type Layout = 'generated' | 'source' | 'install-extras' | 'folder' | 'terraform' | 'talos';

/** The files of one cluster. All paths are absolute. */
export interface ClusterPlan {
  root: string;
  layout: Layout;
  manifests: string[];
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

const isManifestName = (name: string): boolean => /\.(?:ya?ml|json)$/i.test(name) && !name.startsWith('.');
const isWorthEntering = (name: string): boolean => !name.startsWith('.') && name !== 'node_modules';

/** Folders that the installer fills for itself. */
const INSTALLER_FOLDERS: readonly string[] = [...MANIFEST_FOLDERS, 'auth', 'tls', 'cluster-api'];

function installPlan(files: FileSystem, root: string, layout: Layout, options: DiscoveryOptions): ClusterPlan {
  const entries = installEntries(files, root);
  const names = entries.filter(({ type }) => type === 'file').map(({ name }) => name);
  const present = (name: string): string | undefined => (names.includes(name) ? join(root, name) : undefined);
  return {
    root,
    layout,
    entries,
    manifests: names.filter((name) => name.includes('/') && isTakenByInstaller(name)).map((name) => join(root, name)),
    installConfig: options.installConfig ?? present(INSTALL_CONFIG),
    agentConfig: present(AGENT_CONFIG),
  };
}

export function folderPlan(root: string, entries: DirectoryEntry[], options: DiscoveryOptions): ClusterPlan {
  const isTaken = options.asInstallExtras ? isTakenByInstaller : isManifestName;
  const manifests = entries
    .filter(({ name, type }) => type === 'file' && isTaken(name))
    .map(({ name }) => join(root, name));
  if (!options.asInstallExtras) return { root, layout: 'folder', manifests, entries: [] };
  const { installConfig } = options;
  return {
    root,
    layout: 'install-extras',
    manifests: manifests.filter((path) => path !== installConfig),
    entries,
    installConfig,
  };
}

function terraformPlan(files: FileSystem, root: string, entries: readonly DirectoryEntry[]): ClusterPlan | undefined {
  const manifests = terraformFilesAmong(
    files,
    entries.filter(({ type }) => type === 'file').map(({ name }) => join(root, name)),
  );
  return manifests.length > 0 ? { root, layout: 'terraform', manifests, entries: [] } : undefined;
}

/** The install whose `manifests/` or `openshift/` this folder is. */
function installAround(files: FileSystem, folder: string, options: DiscoveryOptions): ClusterPlan | undefined {
  const layout = MANIFEST_FOLDERS.includes(basename(folder)) ? installLayoutOf(files, dirname(folder)) : undefined;
  return layout && installPlan(files, dirname(folder), layout, options);
}

function plansBelow(
  files: FileSystem,
  directory: string,
  options: DiscoveryOptions,
  entered: Set<string>,
): ClusterPlan[] {
  const realPath = files.realPath(directory);
  if (entered.has(realPath)) return [];
  entered.add(realPath);
  const entries = sortedEntries(files, directory);
  const layout = installLayoutOf(files, directory);
  const plan = layout ? installPlan(files, directory, layout, options) : folderPlan(directory, entries, options);
  const terraform = terraformPlan(files, directory, entries);
  plan.manifests = plan.manifests.filter((path) => !terraform?.manifests.includes(path));
  const folders = entries.filter(
    ({ name, type }) => type === 'directory' && isWorthEntering(name) && !(layout && INSTALLER_FOLDERS.includes(name)),
  );
  return [
    ...(terraform ? [terraform] : []),
    ...(layout || plan.manifests.length > 0 ? [plan] : []),
    ...folders.flatMap(({ name }) => plansBelow(files, join(directory, name), options, entered)),
  ];
}

function planAroundFile(files: FileSystem, file: string, options: DiscoveryOptions): ClusterPlan {
  const folder = dirname(file);
  const terraform = terraformPlan(files, folder, sortedEntries(files, folder));
  if (terraform?.manifests.includes(file)) return { ...terraform, reportOn: new Set([file]) };
  const layout = installLayoutOf(files, folder);
  const install = layout ? installPlan(files, folder, layout, options) : installAround(files, folder, options);
  if (install && [...install.manifests, install.installConfig, install.agentConfig].includes(file))
    return { ...install, reportOn: new Set([file]) };
  const plan = folderPlan(folder, install ? [] : sortedEntries(files, folder), options);
  if (!plan.manifests.includes(file) && file !== plan.installConfig) plan.manifests.push(file);
  return { ...plan, reportOn: new Set([file]) };
}

function plansFor(files: FileSystem, path: string, options: DiscoveryOptions): ClusterPlan[] {
  if (files.typeOf(path) === 'file') return [planAroundFile(files, path, options)];
  const install = installAround(files, path, options);
  if (!install) return plansBelow(files, path, options, new Set());
  return [{ ...install, reportOn: new Set(install.manifests.filter((file) => file.startsWith(path + sep))) }];
}

/** Two paths may lead to one cluster, which is then checked once. */
function addPlan(plans: Map<string, ClusterPlan>, plan: ClusterPlan): void {
  const key = `${plan.layout} ${plan.root}`;
  const earlier = plans.get(key);
  if (!earlier) {
    plans.set(key, plan);
    return;
  }
  earlier.manifests = [...new Set([...earlier.manifests, ...plan.manifests])];
  earlier.reportOn = earlier.reportOn && plan.reportOn && new Set([...earlier.reportOn, ...plan.reportOn]);
}

/** The clusters at, below or around some files and folders. */
export function discover(files: FileSystem, paths: readonly string[], options: DiscoveryOptions): ClusterPlan[] {
  const plans = new Map<string, ClusterPlan>();
  for (const path of paths) {
    try {
      for (const plan of plansFor(files, path, options)) addPlan(plans, plan);
    } catch (error) {
      throw new UsageError(`Cannot search ${path}: ${reasonOf(error)}.`);
    }
  }
  return [...plans.values()];
}
