// The installer deletes each file that it reads. A safe is a private folder, DIR/.preflint/N, with copies of them.
import { cpSync, existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { diskFileSystem } from '../../core/file-system.ts';
import { textIfAny } from '../../core/paths.ts';
import { AGENT_CONFIG, INSTALL_CONFIG, MANIFEST_FOLDERS } from '../../model/install-directory.ts';

/** What `destroy cluster` needs. An install writes it before it provisions anything. */
export const METADATA = 'metadata.json';

const STATE = '.openshift_install_state.json';

/** What `create manifests` consumes or writes. */
const GENERATION = [INSTALL_CONFIG, ...MANIFEST_FOLDERS, 'cluster-api', STATE];

/** With what the targets consume or overwrite. */
const AT_RISK = [...GENERATION, AGENT_CONFIG, METADATA, 'auth', 'tls', 'cluster-manifests', 'mirror'];

/** Exists for as long as the directory is neither as the user had it nor completely generated. */
const SET_ASIDE = 'set-aside';

const DRAFTS = 'drafts';

/** Whether there is anything of that name, even a link that leads nowhere. */
const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

export const privateFolderOf = (directory: string): string => join(directory, '.preflint');

function safeNumbers(directory: string): number[] {
  const folder = privateFolderOf(directory);
  return existsSync(folder) ? readdirSync(folder).map(Number).filter(Number.isInteger) : [];
}

/** The newest safe that holds `name`. */
export function safeWith(directory: string, name: string): string | undefined {
  return safeNumbers(directory)
    .sort((a, b) => b - a)
    .map((number) => join(privateFolderOf(directory), String(number)))
    .find((safe) => existsSync(join(safe, name)));
}

/** The safe of a run that was killed while it had the user's files set aside. */
export const abandonedSafe = (directory: string): string | undefined => safeWith(directory, SET_ASIDE);

/** Each run has a safe of its own, so that no copy is ever overwritten. */
export function newSafe(directory: string): string {
  const safe = join(privateFolderOf(directory), String(Math.max(0, ...safeNumbers(directory)) + 1));
  mkdirSync(safe, { recursive: true, mode: 0o700 });
  writeFileSync(join(privateFolderOf(directory), '.gitignore'), '*\n');
  return safe;
}

export function move(name: string, from: string, to: string): void {
  mkdirSync(dirname(join(to, name)), { recursive: true });
  renameSync(join(from, name), join(to, name));
}

const hasContent = (path: string): boolean => (diskFileSystem.typeOf(path) ?? 'other') !== 'other';

/** Copies what a link leads to, and overwrites nothing. The copy is made in `safe`, and appears whole or not at all. */
function copy(name: string, from: string, to: string, safe: string): void {
  if (!hasContent(join(from, name)) || isThere(join(to, name))) return;
  const drafts = join(safe, DRAFTS);
  rmSync(drafts, { recursive: true, force: true });
  cpSync(join(from, name), join(drafts, name), { recursive: true, dereference: true, filter: hasContent });
  move(name, drafts, to);
  rmSync(drafts, { recursive: true });
}

/** Copies all that the installer may consume or overwrite. */
export function keepCopy(directory: string, destination: string): void {
  const ignitionConfigs = readdirSync(directory).filter((name) => name.endsWith('.ign'));
  for (const name of [...AT_RISK, ...ignitionConfigs]) copy(name, directory, destination, destination);
}

/** Moves the user's folders out of the installer's way. It gets a copy of the install-config, which may be a link. */
export function setAside(directory: string, safe: string): void {
  mkdirSync(join(safe, SET_ASIDE));
  for (const name of [...MANIFEST_FOLDERS, INSTALL_CONFIG])
    if (isThere(join(directory, name))) move(name, directory, join(safe, SET_ASIDE));
  copy(INSTALL_CONFIG, safe, directory, safe);
}

/** One rename, so that a kill cannot leave half of the originals to be put back. */
export const endSetAside = (safe: string): void => renameSync(join(safe, SET_ASIDE), join(safe, 'originals'));

/** Puts the directory back as the user had it. Whatever was generated meanwhile goes into the safe. */
export function restore(directory: string, safe: string): void {
  const [config, kept] = [directory, safe].map((folder) => textIfAny(diskFileSystem, join(folder, INSTALL_CONFIG)));
  // After a kill, the user may have written a new install-config. An earlier release could leave an empty one.
  const isRewritten = config !== undefined && config !== '' && config !== kept;
  for (const name of GENERATION.filter((one) => !(isRewritten && one === INSTALL_CONFIG))) {
    const wasMoved = isThere(join(safe, SET_ASIDE, name));
    const isUsersOwn = !wasMoved && existsSync(join(safe, name));
    if (isThere(join(directory, name)) && !isUsersOwn) move(name, directory, join(safe, 'unfinished'));
    if (wasMoved) move(name, join(safe, SET_ASIDE), directory);
  }
  for (const name of AT_RISK) copy(name, safe, directory, safe);
  endSetAside(safe);
}
