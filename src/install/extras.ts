// Lays the user's files over the generated ones, and removes those that are not wanted.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import picomatch from 'picomatch';
import { diskFileSystem } from '../input/file-system.ts';
import { MANIFEST_FOLDERS } from '../input/install-directory.ts';
import { objectAt, parseJson } from '../input/json.ts';
import { UsageError } from '../support/errors.ts';
import { writeAtomically } from '../support/write-atomically.ts';
import { privateFolderOf } from './safe.ts';

/** From a file's name in the install directory, with `/`, to where it comes from. */
export type Extras = ReadonlyMap<string, string>;

/** Folders of an extra that mean the same in the install directory. ccoctl writes `tls/` beside `manifests/`. */
const MIRRORED: readonly string[] = [...MANIFEST_FOLDERS, 'tls'];

const DEEPEST = 8;

function filesBelow(folder: string, depth = 0): string[] {
  if (depth > DEEPEST || diskFileSystem.typeOf(folder) !== 'directory') return [];
  return diskFileSystem
    .list(folder)
    .flatMap(({ name, type }) =>
      type === 'file' ? [name] : filesBelow(join(folder, name), depth + 1).map((inner) => `${name}/${inner}`),
    );
}

/** What lies in the `manifests/`, `openshift/` and `tls/` of a folder. */
export function mirroredFiles(folder: string): [name: string, origin: string][] {
  return MIRRORED.flatMap((name) =>
    filesBelow(join(folder, name)).map((file): [string, string] => [`${name}/${file}`, join(folder, name, file)]),
  );
}

/** A folder that is not laid out like an install directory goes into `destination` whole. A later folder wins. */
export function extrasOf(folders: readonly string[], destination: string): Extras {
  return new Map(
    folders.flatMap((folder) => {
      if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
        throw new UsageError(`Cannot find the folder ${folder}.`);
      const isMirror = MANIFEST_FOLDERS.some((name) => existsSync(join(folder, name)));
      const loose = filesBelow(folder).filter(
        (name) => !name.startsWith('.') && (!isMirror || /^[^/]+\.ya?ml$/.test(name)),
      );
      return [
        ...loose.map((name): [string, string] => [`${destination}/${name}`, join(folder, name)]),
        ...(isMirror ? mirroredFiles(folder) : []),
      ];
    }),
  );
}

function moveInto(folder: string, directory: string, name: string): void {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  renameSync(join(directory, name), join(folder, name));
}

/** Copies files into the directory. Those that they replace go into the safe. */
export function layOver(directory: string, extras: Extras, safe: string): void {
  for (const [name, origin] of extras) {
    if (existsSync(join(directory, name))) moveInto(join(safe, 'replaced'), directory, name);
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    copyFileSync(origin, join(directory, name));
  }
}

const digestOf = (path: string): string => createHash('sha256').update(readFileSync(path)).digest('hex');
const recordOf = (directory: string): string => join(privateFolderOf(directory), 'extras.json');

/** Those that have changed since they were last laid, so that resuming keeps an edit made in the directory itself. */
export function changedExtras(directory: string, extras: Extras): Extras {
  const laid = existsSync(recordOf(directory)) ? objectAt(parseJson(readFileSync(recordOf(directory), 'utf8'))) : {};
  return new Map(
    [...extras].filter(([name, origin]) => laid?.[name] !== digestOf(origin) || !existsSync(join(directory, name))),
  );
}

export function recordExtras(directory: string, extras: Extras): void {
  writeAtomically(
    recordOf(directory),
    JSON.stringify(Object.fromEntries([...extras].map(([name, origin]) => [name, digestOf(origin)]))),
  );
}

/** Moves the manifests that match into the safe. A pattern without a slash is for the file's name alone. */
export function removeMatching(directory: string, pattern: string, safe: string): number {
  const matches = picomatch(pattern, { dot: true });
  const names = MANIFEST_FOLDERS.flatMap((folder) =>
    existsSync(join(directory, folder)) ? readdirSync(join(directory, folder)).map((name) => `${folder}/${name}`) : [],
  );
  const removed = names.filter((name) => matches(name) || matches(basename(name)));
  for (const name of removed) moveInto(join(safe, 'removed'), directory, name);
  return removed.length;
}
