// The files among an install's manifests that the installer does not pick up.
import { join } from 'node:path';
import type { DirectoryEntry, FileSystem } from '../../core/file-system.ts';
import { isTakenByInstaller, sortedEntries } from '../../model/install-directory.ts';
import { type InputFile, readInputFile } from '../../syntax/input-file.ts';
import type { ClusterPlan } from '../discovery/plan.ts';

const DEEPEST_FOLDER = 4;

/** Leaves out hidden files, backups, archives and whatever else nobody expects to be installed. */
const MAY_HOLD_MANIFEST = /^[^.]+$|^[^.].*\.(?:ya?ml|json|bu|butane|fcc|rcc|j2|jinja2?|te?mpl|template|tpl|txt)$/i;

function pathsAt(files: FileSystem, folder: string, { name, type }: DirectoryEntry, depth: number): string[] {
  const path = join(folder, name);
  const ownName = name.slice(name.lastIndexOf('/') + 1);
  if (type === 'file') return MAY_HOLD_MANIFEST.test(ownName) ? [path] : [];
  if (type !== 'directory' || ownName.startsWith('.') || depth >= DEEPEST_FOLDER) return [];
  try {
    return sortedEntries(files, path).flatMap((entry) => pathsAt(files, path, entry, depth + 1));
  } catch {
    // The installer never opens this folder either.
    return [];
  }
}

export function readLeftBehind(files: FileSystem, { root, layout, entries }: ClusterPlan): InputFile[] {
  // Each folder below a folder of extras is checked on its own.
  const inManifestFolder = ({ name, type }: DirectoryEntry): boolean =>
    layout === 'install-extras' ? type === 'file' : name.includes('/');
  return entries
    .filter((entry) => inManifestFolder(entry) && !(entry.type === 'file' && isTakenByInstaller(entry.name)))
    .flatMap((entry) => pathsAt(files, root, entry, 0))
    .map((path) => readInputFile(files, path));
}
