import { reasonOf } from '../../core/errors.ts';
import type { DirectoryEntry, FileSystem } from '../../core/file-system.ts';
import { childPath, isWithin, realPathOf } from '../../core/paths.ts';
import {
  type InstallLayout,
  installLayoutAmong,
  MANIFEST_FOLDERS,
  sortedEntries,
} from '../../model/install-directory.ts';
import { type IgnoreRules, isIgnored, rulesAbove, rulesInside } from './gitignore.ts';

export interface Folder {
  path: string;
  entries: DirectoryEntry[];
  /** Those of `entries` that are neither hidden, ignored nor excluded. */
  kept: DirectoryEntry[];
  install?: InstallLayout;
  /** Why it could not be listed. */
  unreadable?: string;
}

interface Visit {
  path: string;
  realPath: string;
  rules: IgnoreRules;
}

/** Folders that the installer fills for itself. */
const INSTALLER_FOLDERS: readonly string[] = [...MANIFEST_FOLDERS, 'auth', 'tls', 'cluster-api'];

/** Go keeps other projects' code, with their test data, in a `vendor` folder that has this file. */
const GO_VENDOR_LIST = 'modules.txt';

export const isHidden = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

function open(
  files: FileSystem,
  { path, rules: outer }: Visit,
  isExcluded: (path: string) => boolean,
): [Folder, IgnoreRules] {
  let entries: DirectoryEntry[];
  try {
    entries = sortedEntries(files, path);
  } catch (error) {
    return [{ path, entries: [], kept: [], unreadable: reasonOf(error) }, outer];
  }
  const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
  const rules = rulesInside(files, path, has('.git') ? [] : outer, has('.gitignore'));
  const kept = entries.filter(({ name, type }) => {
    const entry = childPath(path, name);
    if (name === 'vendor' && files.typeOf(childPath(entry, GO_VENDOR_LIST))) return false;
    return !isHidden(name) && !isExcluded(entry) && !isIgnored(rules, entry, type === 'directory');
  });
  return [{ path, entries, kept, install: installLayoutAmong(files, path, entries) }, rules];
}

/**
 * A folder and those below it, each once. Links to folders are followed last, so that a folder is met under its own
 * name where it has one. `entered` holds real paths, and may be shared between walks.
 */
export function* walk(
  files: FileSystem,
  top: string,
  isExcluded: (path: string) => boolean,
  entered = new Set<string>(),
): Generator<Folder, undefined> {
  const pending: Visit[] = [{ path: top, realPath: realPathOf(files, top), rules: rulesAbove(files, top) }];
  const links: Visit[] = [];
  for (let visit = pending.pop(); visit; visit = pending.pop() ?? links.shift()) {
    if (entered.has(visit.realPath)) continue;
    entered.add(visit.realPath);
    const [folder, rules] = open(files, visit, isExcluded);
    yield folder;
    for (const { name, type, link } of folder.kept.toReversed()) {
      if (type !== 'directory' || (folder.install && INSTALLER_FOLDERS.includes(name))) continue;
      const [path, unlinked] = [childPath(folder.path, name), childPath(visit.realPath, name)];
      const realPath = link === false ? unlinked : realPathOf(files, path);
      if (realPath === unlinked) pending.push({ path, realPath, rules });
      // A link to a folder above would pull in all that lies beside `top`.
      else if (!isWithin(realPath, visit.realPath)) links.push({ path, realPath, rules });
    }
  }
}
