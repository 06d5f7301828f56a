import { join, sep } from 'node:path';
import { reasonOf } from '../../core/errors.ts';
import type { DirectoryEntry } from '../../core/file-system.ts';
import { childPath } from '../../core/paths.ts';
import {
  AGENT_CLUSTER_INSTALL,
  AGENT_CONFIG,
  INSTALL_CONFIG,
  type InstallLayout,
  isInManifestFolder,
  isTakenByInstaller,
  MANIFEST_FOLDERS,
  SIGNING_KEY,
  sortedEntries,
} from '../../model/install-directory.ts';
import {
  type Candidate,
  type ClusterPlan,
  membersOf,
  type Unopened,
  unlistedFolder,
  unopenedFile,
} from '../discovery/plan.ts';
import type { Survey } from '../discovery/survey.ts';
import type { Folder } from '../discovery/walk.ts';

/** The installer knows nothing of `.gitignore` or of excludes, so every file is loaded. */
function installPlan(
  { files, options }: Survey,
  { path: root, entries: top }: Folder,
  layout: InstallLayout,
): ClusterPlan {
  const unopened: Unopened[] = [];
  const inside = (folder: string): DirectoryEntry[] => {
    try {
      return sortedEntries(files, join(root, folder)).map(({ name, type }) => ({ name: `${folder}/${name}`, type }));
    } catch (error) {
      unopened.push(unlistedFolder(join(root, folder), reasonOf(error)));
      return [];
    }
  };
  const entries = top.flatMap((entry) =>
    entry.type === 'directory' && MANIFEST_FOLDERS.includes(entry.name) ? [entry, ...inside(entry.name)] : [entry],
  );
  for (const name of [SIGNING_KEY, AGENT_CLUSTER_INSTALL])
    if (top.some((entry) => name.startsWith(`${entry.name}/`)) && files.typeOf(join(root, name)) === 'file')
      entries.push({ name, type: 'file' });
  const taken = (wanted: DirectoryEntry['type']): string[] =>
    entries
      .filter(({ name, type }) => type === wanted && isInManifestFolder(name) && isTakenByInstaller(name))
      .map(({ name }) => childPath(root, name.replace('/', sep)));
  const present = (wanted: string): string | undefined =>
    top.some(({ name, type }) => name === wanted && type === 'file') ? join(root, wanted) : undefined;
  return {
    source: 'install',
    root,
    layout,
    entries,
    manifests: taken('file'),
    unopened: [...unopened, ...taken('other').map((path) => unopenedFile(files, path))],
    installConfig: options.installConfig ?? present(INSTALL_CONFIG),
    agentConfig: present(AGENT_CONFIG),
  };
}

export function installPlans(survey: Survey): Candidate[] {
  return [...survey.folders.values()].flatMap((folder) => {
    if (!folder.install) return [];
    const plan = installPlan(survey, folder, folder.install);
    return [{ plan, members: membersOf(plan), whole: survey.isAsked(folder.path) }];
  });
}
