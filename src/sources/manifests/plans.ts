// The clusters that are left when the other sources have taken their files.
import { basename, dirname } from 'node:path';
import { groupBy } from '../../core/collections.ts';
import type { DirectoryEntry } from '../../core/file-system.ts';
import { childPath, hasManifestExtension, isWithin } from '../../core/paths.ts';
import { isTakenByInstaller } from '../../model/install-directory.ts';
import {
  type Candidate,
  type ClusterPlan,
  type DiscoveryOptions,
  membersOf,
  unlistedFolder,
  unopenedFile,
} from '../discovery/plan.ts';
import { folderPlan, type Survey } from '../discovery/survey.ts';
import type { Folder } from '../discovery/walk.ts';
import type { Claims } from '../source.ts';

const isOwnFile = (path: string): boolean =>
  path.includes('preflint') && /^\.?preflint(?:\.ya?ml|.*baseline.*\.json)$/.test(basename(path));

function loosePlan(
  survey: Survey,
  folder: Folder,
  named: readonly string[],
  isFree: (path: string) => boolean,
): ClusterPlan {
  const { path: root, entries, kept, install, unreadable } = folder;
  const plan: ClusterPlan = install
    ? { source: 'manifests', root, layout: 'folder', manifests: [], entries: [] }
    : folderPlan(
        root,
        entries.filter(({ name }) => !isOwnFile(name)),
        survey.options,
      );
  const isExtras = plan.layout === 'install-extras';
  const pathsOf = (wanted: DirectoryEntry['type']): string[] =>
    (isExtras ? entries : kept)
      .filter(({ name, type }) => type === wanted && (isExtras ? isTakenByInstaller(name) : hasManifestExtension(name)))
      .map(({ name }) => childPath(root, name));
  const isWanted = (path: string): boolean => isFree(path) && !isOwnFile(path) && path !== plan.installConfig;
  return Object.assign(plan, {
    manifests: [...new Set([...pathsOf('file'), ...named])].filter(isWanted),
    unopened: unreadable
      ? [unlistedFolder(root, unreadable)]
      : pathsOf('other')
          .filter(isWanted)
          .map((path) => unopenedFile(survey.files, path)),
  });
}

export function loosePlans(survey: Survey, { files: taken, patchFolders, templateRoots }: Claims): Candidate[] {
  const named = groupBy(survey.namedFiles, (path) => dirname(path));
  // A file that is named inside an install's manifests/, though the installer passes over it, stands alone.
  const unlisted = [...named.keys()].filter((path) => !survey.folders.has(path));
  const folders = [...survey.folders.values(), ...unlisted.map((path): Folder => ({ path, entries: [], kept: [] }))];

  // Many hold nothing but other folders.
  const hasFiles = ({ path, entries, unreadable }: Folder): boolean =>
    entries.some(({ type }) => type !== 'directory') || unreadable !== undefined || named.has(path);
  return folders.filter(hasFiles).flatMap((folder) => {
    const plan = loosePlan(survey, folder, named.get(folder.path) ?? [], (path) => !taken.has(path));
    if (patchFolders.has(folder.path))
      Object.assign(plan, { layout: 'folder', entries: [], installConfig: undefined, strays: plan.manifests });
    if (templateRoots.some((root) => isWithin(root, folder.path))) plan.inChart = true;
    const members = membersOf(plan);
    // The install-config alone makes no cluster of every folder, unless it is what was named.
    const isEmpty = members.every((path) => path === plan.installConfig && !named.get(folder.path)?.includes(path));
    return isEmpty ? [] : [{ plan, members, whole: survey.isAsked(folder.path) }];
  });
}

/** Joins the loose folders at and below each group's folders. */
export function mergeGroups(candidates: readonly Candidate[], groups: DiscoveryOptions['groups']): Candidate[] {
  const groupOf = ({ plan }: Candidate): readonly string[] | undefined =>
    plan.layout === 'folder' ? groups.find((group) => group.some((folder) => isWithin(folder, plan.root))) : undefined;
  return [...groupBy(candidates, groupOf)].flatMap(([group, parts]): Candidate[] => {
    if (group?.[0] === undefined) return parts;
    const plan: ClusterPlan = {
      source: 'manifests',
      root: group[0],
      layout: 'folder',
      entries: [],
      manifests: parts.flatMap((part) => part.plan.manifests),
      strays: parts.flatMap((part) => part.plan.strays ?? []),
      unopened: parts.flatMap((part) => part.plan.unopened ?? []),
      inChart: parts.some((part) => part.plan.inChart),
    };
    return [{ plan, members: membersOf(plan), whole: parts.every(({ whole }) => whole) }];
  });
}
