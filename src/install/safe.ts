// The installer deletes each file that it reads. A safe is a private folder, DIR/.preflint/N, with copies of them.
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AGENT_CONFIG, INSTALL_CONFIG, MANIFEST_FOLDERS } from '../input/install-directory.ts';

const CONFIGS = [INSTALL_CONFIG, AGENT_CONFIG];

/** Exists for as long as the user's folders are in the safe and nowhere else. */
const SET_ASIDE = 'set-aside';

export const privateFolderOf = (directory: string): string => join(directory, '.preflint');

function safeNumbers(directory: string): number[] {
  const folder = privateFolderOf(directory);
  return existsSync(folder) ? readdirSync(folder).map(Number).filter(Number.isInteger) : [];
}

/** Each run has a safe of its own, so that no copy is ever overwritten. */
export function newSafe(directory: string): string {
  const safe = join(privateFolderOf(directory), String(Math.max(0, ...safeNumbers(directory)) + 1));
  mkdirSync(safe, { recursive: true, mode: 0o700 });
  writeFileSync(join(privateFolderOf(directory), '.gitignore'), '*\n');
  return safe;
}

function copyAll(names: readonly string[], from: string, to: string): void {
  for (const name of names)
    if (existsSync(join(from, name))) cpSync(join(from, name), join(to, name), { recursive: true, dereference: true });
}

/** Copies all that the installer would consume. */
export function keepCopy(directory: string, destination: string): void {
  copyAll([...CONFIGS, ...MANIFEST_FOLDERS], directory, destination);
}

const originalsIn = (safe: string): string => join(safe, SET_ASIDE);

/** Copies the user's files into the safe, and moves their folders out of the installer's way. */
export function setAside(directory: string, safe: string): void {
  keepCopy(directory, safe);
  mkdirSync(originalsIn(safe));
  for (const name of MANIFEST_FOLDERS)
    if (existsSync(join(directory, name))) renameSync(join(directory, name), join(originalsIn(safe), name));
}

/** The user's folders have been laid over the generated ones, and their copies remain. */
export const endSetAside = (safe: string): void => rmSync(originalsIn(safe), { recursive: true });

/** Puts the directory back as the user had it. Whatever was generated meanwhile goes into the safe. */
export function restore(directory: string, safe: string): void {
  for (const name of MANIFEST_FOLDERS) {
    const [inPlace, original] = [join(directory, name), join(originalsIn(safe), name)];
    // A link that was moved may dangle where it now lies, so go by its name.
    const wasMoved = readdirSync(originalsIn(safe)).includes(name);
    const isUsersOwn = existsSync(join(safe, name)) && !wasMoved;
    if (existsSync(inPlace) && !isUsersOwn) renameSync(inPlace, join(safe, `unfinished-${name}`));
    if (wasMoved) renameSync(original, inPlace);
  }
  copyAll(
    CONFIGS.filter((name) => !existsSync(join(directory, name))),
    safe,
    directory,
  );
  endSetAside(safe);
}

/** The safe of a run that was killed while it had the user's folders set aside. */
export function abandonedSafe(directory: string): string | undefined {
  const safe = join(privateFolderOf(directory), String(Math.max(0, ...safeNumbers(directory))));
  return existsSync(originalsIn(safe)) ? safe : undefined;
}
