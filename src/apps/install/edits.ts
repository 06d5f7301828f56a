// Lays the user's files over the generated ones, and removes those that are not wanted. Nothing is deleted.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import picomatch from 'picomatch';
import { diskFileSystem } from '../../core/file-system.ts';
import { objectAt, parseJson, stringAt } from '../../core/json.ts';
import { textIfAny } from '../../core/paths.ts';
import { writeAtomically } from '../../core/write-atomically.ts';
import { isInManifestFolder, MANIFEST_FOLDERS } from '../../model/install-directory.ts';
import { type Extras, filesUnder } from './extras.ts';
import { move, privateFolderOf } from './safe.ts';
import { shownPath } from './shown-path.ts';

/** What an earlier run on the same generated manifests did with an extra. */
interface Laid {
  origin: string;
  digest: string;
  /** The folder with the file that was there before. */
  replaced?: string;
}

const digestOf = (path: string): string | undefined =>
  existsSync(path) ? createHash('sha256').update(readFileSync(path)).digest('hex') : undefined;

const recordOf = (directory: string): string => join(privateFolderOf(directory), 'extras.json');

function laidExtras(directory: string): Map<string, Laid> {
  const record = objectAt(parseJson(textIfAny(diskFileSystem, recordOf(directory)) ?? '{}')) ?? {};
  return new Map(
    Object.entries(record).map(([name, entry]) => {
      const [origin = '', digest = '', replaced] = ['origin', 'digest', 'replaced'].map((key) => stringAt(entry, key));
      return [name, { origin, digest, replaced }];
    }),
  );
}

/** For when the manifests that they were laid over are gone. */
export const forgetExtras = (directory: string): void => rmSync(recordOf(directory), { force: true });

const copyWritable = (origin: string, path: string): void =>
  writeAtomically(path, readFileSync(origin), statSync(origin).mode | 0o200);

/** Copies a file into the directory. Returns the folder of the safe that has the one it replaces, if any. */
export function layOver(directory: string, name: string, origin: string, safe: string): string | undefined {
  const path = join(directory, name);
  const replaced = existsSync(path) ? join(safe, 'replaced') : undefined;
  if (replaced) move(name, directory, replaced);
  copyWritable(origin, path);
  return replaced;
}

/** An extra that was deleted or renamed since it was laid makes way for the file that it had replaced. */
function withdraw(directory: string, name: string, { replaced }: Laid, safe: string): void {
  move(name, directory, join(safe, 'removed'));
  if (replaced && existsSync(join(replaced, name))) copyWritable(join(replaced, name), join(directory, name));
}

/** Brings the directory up to date with the extras. An edit made in the directory stays until its extra changes. */
export function layExtras(directory: string, extras: Extras, safe: string, tell: (message: string) => void): void {
  const laid = laidExtras(directory);
  for (const [name, earlier] of laid) {
    if (extras.has(name) || existsSync(earlier.origin) || digestOf(join(directory, name)) !== earlier.digest) continue;
    withdraw(directory, name, earlier, safe);
    laid.delete(name);
    tell(`Took out ${name}, since ${shownPath(earlier.origin)} is gone.`);
  }
  for (const [name, origin] of extras) {
    const [earlier, digest = '', inPlace] = [laid.get(name), digestOf(origin), digestOf(join(directory, name))];
    if (inPlace && earlier?.digest === digest) {
      if (inPlace !== digest) tell(`Kept the edited ${name}, which differs from ${shownPath(origin)}.`);
      continue;
    }
    const replaced = layOver(directory, name, origin, safe);
    if (replaced && !earlier && inPlace !== digest) tell(`${shownPath(origin)} replaces ${name}.`);
    laid.set(name, { origin, digest, replaced: earlier ? earlier.replaced : replaced });
  }
  writeAtomically(recordOf(directory), JSON.stringify(Object.fromEntries(laid)));
}

/** Whether `--remove` names a manifest. A pattern without a slash is for the file's name alone. */
export function removalMatcher(patterns: readonly string[]): (name: string) => boolean {
  const matches = picomatch([...patterns], { dot: true });
  return (name) => isInManifestFolder(name) && (matches(name) || matches(basename(name)));
}

/** Moves the manifests that match into the safe. Returns the patterns that matched none. */
export function removeMatching(directory: string, patterns: readonly string[], safe: string): string[] {
  if (patterns.length === 0) return [];
  const removed = [...filesUnder(directory, MANIFEST_FOLDERS).keys()].filter(removalMatcher(patterns));
  for (const name of removed) move(name, directory, join(safe, 'removed'));
  return patterns.filter((pattern) => !removed.some(removalMatcher([pattern])));
}
