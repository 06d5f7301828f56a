// Finds the user's files, and says where each belongs in the install directory.
import { basename, join } from 'node:path';
import { UsageError } from '../../core/errors.ts';
import { diskFileSystem } from '../../core/file-system.ts';
import { isWithin, realPathOf } from '../../core/paths.ts';
import { isGeneratedInOpenShift } from '../../model/facts/generated-files.ts';
import {
  AGENT_CONFIG,
  INSTALL_CONFIG,
  isTakenByInstaller,
  MANIFEST_FOLDERS,
  sortedEntries,
} from '../../model/install-directory.ts';
import { shownPath } from './shown-path.ts';

/** From a file's name in the install directory, with `/`, to where it comes from. */
export type Extras = ReadonlyMap<string, string>;

/** Folders of an extra that mean the same in the install directory. ccoctl writes `tls/` beside `manifests/`. */
const MIRRORED: readonly string[] = [...MANIFEST_FOLDERS, 'tls'];

/** They may lie among the extras, and are no manifests. */
const CONFIGS: readonly string[] = [INSTALL_CONFIG, AGENT_CONFIG, 'preflint.yaml', 'preflint.yml'];

const DEEPEST = 8;

function filesBelow(folder: string, depth = 0): string[] {
  if (depth > DEEPEST || diskFileSystem.typeOf(folder) !== 'directory') return [];
  return sortedEntries(diskFileSystem, folder).flatMap(({ name, type }) => {
    if (type === 'other' && isTakenByInstaller(name) && !name.startsWith('.'))
      throw new UsageError(`Cannot read ${shownPath(join(folder, name))}: it is no file, nor a link to one.`);
    return type === 'file' ? [name] : filesBelow(join(folder, name), depth + 1).map((inner) => `${name}/${inner}`);
  });
}

/** What lies in those subfolders of a folder. */
export function filesUnder(folder: string, subfolders: readonly string[]): Extras {
  const names = subfolders.flatMap((inner) => filesBelow(join(folder, inner)).map((name) => `${inner}/${name}`));
  return new Map(names.map((name) => [name, join(folder, name)]));
}

/** A folder that is not laid out like an install directory is taken whole. Beside manifests/, ccoctl leaves other JSON. */
function filesOfExtra(folder: string): Extras {
  const mirrored = filesUnder(folder, MIRRORED);
  const candidates =
    mirrored.size > 0
      ? sortedEntries(diskFileSystem, folder).flatMap(({ name }) => (/\.ya?ml$/.test(name) ? name : []))
      : filesBelow(folder);
  const loose = candidates.filter((name) => !name.startsWith('.') && !CONFIGS.includes(basename(name)));
  const placeOf = (name: string): string => `${isGeneratedInOpenShift(name) ? 'openshift' : 'manifests'}/${name}`;
  return new Map([...loose.map((name): [string, string] => [placeOf(name), join(folder, name)]), ...mirrored]);
}

function refuseUnusable(folder: string, directory: string): void {
  if (diskFileSystem.typeOf(folder) !== 'directory')
    throw new UsageError(`Cannot find the folder ${shownPath(folder)}.`);
  const [real, top] = [realPathOf(diskFileSystem, folder), realPathOf(diskFileSystem, directory)];
  if (real === top || MIRRORED.some((name) => isWithin(join(top, name), real)))
    throw new UsageError(`${shownPath(folder)} is part of the install directory already. Leave out that --extra.`);
}

/** Where two folders have a file of one name, the later wins. The agent-based installer reads only `openshift/`. */
export function extrasOf(
  folders: readonly string[],
  { directory, agent, tell }: { directory: string; agent: boolean; tell(message: string): void },
): Extras {
  const extras = new Map<string, string>();
  for (const folder of folders) {
    refuseUnusable(folder, directory);
    const files = filesOfExtra(folder);
    if (files.size === 0) tell(`--extra ${shownPath(folder)} holds no file.`);
    for (const [usualName, origin] of files) {
      const name = agent ? usualName.replace(/^manifests\//, 'openshift/') : usualName;
      const earlier = extras.get(name);
      if (earlier && earlier !== origin) tell(`${shownPath(origin)} takes the place of ${shownPath(earlier)}.`);
      extras.set(name, origin);
    }
  }
  return extras;
}
