// Lists the folders that were asked for, and those around them that may belong to the same clusters.
import { basename, dirname } from 'node:path';
import type { DirectoryEntry, FileSystem } from '../../core/file-system.ts';
import { isWithin, upwardsFrom } from '../../core/paths.ts';
import { installLayoutOf, MANIFEST_FOLDERS } from '../../model/install-directory.ts';
import type { ClusterPlan, DiscoveryOptions } from './plan.ts';
import { type Folder, walk } from './walk.ts';

export interface Survey {
  files: FileSystem;
  options: DiscoveryOptions;
  folders: ReadonlyMap<string, Folder>;
  namedFiles: ReadonlySet<string>;
  namedFolders: ReadonlySet<string>;
  /** Whether a path was named, or lies in a named folder and is not excluded. */
  isAsked(path: string): boolean;
  /** The config's excludes, which give way to a path that was named. */
  isExcluded(path: string): boolean;
}

export function installAround(files: FileSystem, folder: string): string | undefined {
  const isInside = MANIFEST_FOLDERS.includes(basename(folder)) && installLayoutOf(files, dirname(folder));
  return isInside ? dirname(folder) : undefined;
}

export function survey(files: FileSystem, paths: readonly string[], options: DiscoveryOptions): Survey {
  const namedFiles = new Set(paths.filter((path) => files.typeOf(path) === 'file'));
  const namedFolders = new Set(paths.filter((path) => !namedFiles.has(path)));
  const overruled = [...namedFolders].filter((folder) => options.isExcluded(folder));
  const isExcluded = (path: string): boolean =>
    options.isExcluded(path) && !namedFiles.has(path) && !overruled.some((folder) => isWithin(folder, path));

  const folders = new Map<string, Folder>();
  const entered = new Set<string>();
  const addTree = (top: string): void => {
    for (const folder of walk(files, top, isExcluded, entered)) folders.set(folder.path, folder);
  };
  const addFolder = (path: string): void => {
    const folder = folders.get(path) ?? walk(files, path, isExcluded).next().value;
    if (folder) folders.set(path, folder);
  };

  for (const path of namedFolders) {
    const install = installAround(files, path);
    if (install) addFolder(install);
    else addTree(path);
  }
  for (const path of new Set([...namedFiles].map((file) => dirname(file)))) {
    addFolder(installAround(files, path) ?? path);
  }
  for (const group of options.groups) {
    if (!group.some((folder) => paths.some((path) => isWithin(folder, path) || isWithin(path, folder)))) continue;
    for (const folder of group) if (files.typeOf(folder) === 'directory' && !isExcluded(folder)) addTree(folder);
  }

  const isInNamedFolder = (path: string): boolean =>
    namedFolders.has(path) || (dirname(path) !== path && isInNamedFolder(dirname(path)));
  const isAsked = (path: string): boolean =>
    namedFiles.has(path) || (namedFolders.size > 0 && isInNamedFolder(path) && !isExcluded(path));
  return { files, options, folders, namedFiles, namedFolders, isAsked, isExcluded };
}

/** Where a folder holds install extras, the install-config that they go with. */
export function extrasAt(folder: string, options: DiscoveryOptions): { installConfig?: string } | undefined {
  const declared = options.extras.find((extras) => extras.folder === folder);
  if (!declared && !options.asInstallExtras) return undefined;
  return { installConfig: options.installConfig ?? declared?.installConfig };
}

/** The folders at and above what was named: any of these may be a chart or a kustomization. */
export function foldersAbove({ namedFiles, namedFolders }: Survey): Set<string> {
  const starts = new Set([...namedFolders, ...[...namedFiles].map((file) => dirname(file))]);
  return new Set([...starts].flatMap(upwardsFrom));
}

/** A folder with these entries and, so far, no manifests. */
export function folderPlan(root: string, entries: DirectoryEntry[], options: DiscoveryOptions): ClusterPlan {
  const extras = extrasAt(root, options);
  return extras
    ? { source: 'manifests', root, layout: 'install-extras', manifests: [], entries, ...extras }
    : { source: 'manifests', root, layout: 'folder', manifests: [], entries: [] };
}
