// The clusters that are left when installs, charts and kustomizations have taken their files.
import { basename, dirname } from 'node:path';
import { groupBy } from '../../core/collections.ts';
import type { DirectoryEntry } from '../../core/file-system.ts';
import { childPath, hasManifestExtension, isWithin } from '../../core/paths.ts';
import { isTakenByInstaller } from '../../model/install-directory.ts';
import type { Candidate, ClusterPlan, DiscoveryOptions } from '../discovery/discover.ts';
import { extrasAt, type Survey } from '../discovery/survey.ts';
import type { Folder } from '../discovery/walk.ts';
import { chartFoldersOf } from '../helm/plans.ts';
import { membersOf, unlistedFolder, unopenedFile } from '../install/plans.ts';
import { mayBeTerraform, terraformFilesAmong } from '../terraform/recognise.ts';

const isOwnFile = (path: string): boolean =>
  path.includes('preflint') && /^\.?preflint(?:\.ya?ml|.*baseline.*\.json)$/.test(basename(path));

/** A folder with these entries and, so far, no manifests. */
export function folderPlan(root: string, entries: DirectoryEntry[], options: DiscoveryOptions): ClusterPlan {
  const extras = extrasAt(root, options);
  return extras
    ? { root, layout: 'install-extras', manifests: [], entries, ...extras }
    : { root, layout: 'folder', manifests: [], entries: [] };
}

/** Terraform reads a module's files whether or not git does: `terraform.tfvars` is usually ignored. */
function terraformCandidate(survey: Survey, { path: root, entries, kept }: Folder): Candidate | undefined {
  if (!entries.some(({ name }) => mayBeTerraform(name))) return undefined;
  const pathsOf = (some: DirectoryEntry[]): string[] =>
    some.filter(({ type }) => type === 'file').map(({ name }) => childPath(root, name));
  const paths = pathsOf(entries);
  const named = paths.find((path) => survey.namedFiles.has(path) && path.endsWith('.json'));
  const manifests = terraformFilesAmong(survey.files, paths, named);
  if (manifests.length === 0) return undefined;
  const visible = new Set(pathsOf(kept));
  const whole = survey.isAsked(root);
  if (!manifests.some((path) => visible.has(path) || survey.namedFiles.has(path))) return undefined;
  return { plan: { root, layout: 'terraform', manifests, entries: [] }, members: manifests, whole };
}

function loosePlan(
  survey: Survey,
  folder: Folder,
  named: readonly string[],
  isFree: (path: string) => boolean,
): ClusterPlan {
  const { path: root, entries, kept, install, unreadable } = folder;
  const plan: ClusterPlan = install
    ? { root, layout: 'folder', manifests: [], entries: [] }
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

export function loosePlans(survey: Survey, taken: ReadonlySet<string>, patchFolders: ReadonlySet<string>): Candidate[] {
  const named = groupBy(survey.namedFiles, (path) => dirname(path));
  // A file that is named inside an install's manifests/, though the installer passes over it, stands alone.
  const unlisted = [...named.keys()].filter((path) => !survey.folders.has(path));
  const folders = [...survey.folders.values(), ...unlisted.map((path): Folder => ({ path, entries: [], kept: [] }))];
  const charts = chartFoldersOf(survey);
  // Many hold nothing but other folders.
  const hasFiles = ({ path, entries, unreadable }: Folder): boolean =>
    entries.some(({ type }) => type !== 'directory') || unreadable !== undefined || named.has(path);
  return folders.filter(hasFiles).flatMap((folder) => {
    const terraform = terraformCandidate(survey, folder);
    const isFree = (path: string): boolean => !taken.has(path) && !terraform?.members.includes(path);
    const plan = loosePlan(survey, folder, named.get(folder.path) ?? [], isFree);
    if (patchFolders.has(folder.path))
      Object.assign(plan, { layout: 'folder', entries: [], installConfig: undefined, strays: plan.manifests });
    if (charts.some((chart) => isWithin(chart, folder.path))) plan.inChart = true;
    const members = membersOf(plan);
    // The install-config alone makes no cluster of every folder, unless it is what was named.
    const isEmpty = members.every((path) => path === plan.installConfig && !named.get(folder.path)?.includes(path));
    return [terraform, isEmpty ? undefined : { plan, members, whole: survey.isAsked(folder.path) }].filter(
      (candidate) => candidate !== undefined,
    );
  });
}

/** Joins the loose folders at and below each group's folders. */
export function mergeGroups(candidates: readonly Candidate[], groups: DiscoveryOptions['groups']): Candidate[] {
  const groupOf = ({ plan }: Candidate): readonly string[] | undefined =>
    plan.layout === 'folder' ? groups.find((group) => group.some((folder) => isWithin(folder, plan.root))) : undefined;
  return [...groupBy(candidates, groupOf)].flatMap(([group, parts]): Candidate[] => {
    if (group?.[0] === undefined) return parts;
    const plan: ClusterPlan = {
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
