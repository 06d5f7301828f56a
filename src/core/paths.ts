import { dirname, join, relative, sep } from 'node:path';
import type { FileSystem } from './file-system.ts';
import { decodeSource } from './source-file.ts';

/** Whether `path` is `folder` or lies below it. */
export const isWithin = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** `join` for a name from a listing, which needs no normalising. */
export const childPath = (folder: string, name: string): string =>
  folder.endsWith(sep) ? folder + name : folder + sep + name;

/** A path and the folders above it, nearest first. */
export function upwardsFrom(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...upwardsFrom(dirname(path))];
}

/** The deepest folder that all paths are or lie in. */
export const commonFolderOf = ([first = sep, ...others]: readonly string[]): string =>
  upwardsFrom(first).find((folder) => others.every((path) => isWithin(folder, path))) ?? first;

export const repositoryAround = (files: FileSystem, folder: string): string | undefined =>
  upwardsFrom(folder).find((path) => files.typeOf(join(path, '.git')) !== undefined);

export const hasManifestExtension = (name: string): boolean => /\.(?:ya?ml|json)$/i.test(name);

export function realPathOf(files: FileSystem, path: string): string {
  try {
    return files.realPath(path);
  } catch {
    return path;
  }
}

/** The text of a file that is optional, and so is taken as absent where it cannot be read. */
export function textIfAny(files: FileSystem, path: string): string | undefined {
  try {
    return files.typeOf(path) === 'file' ? decodeSource(path, files.read(path)).text : undefined;
  } catch {
    return undefined;
  }
}

/** A path as reports show it: relative to `cwd`, with `/`. */
export function displayPath(cwd: string, path: string): string {
  // Nearly every path lies under the working directory, and relative() is slow.
  const name = path.startsWith(cwd + sep) ? path.slice(cwd.length + 1) : relative(cwd, path);
  return name.replaceAll(sep, '/') || '.';
}
