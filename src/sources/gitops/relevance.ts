// Where only some files were asked for, as in an editor or a commit hook, most deliveries need not be built.
import { basename, dirname } from 'node:path';
import type { FileSystem } from '../../core/file-system.ts';
import { listAt, objectAt, stringsAt } from '../../core/json.ts';
import { childPath, hasManifestExtension, textIfAny, upwardsFrom } from '../../core/paths.ts';
import type { Manifest } from '../../syntax/manifests.ts';
import type { ClusterPlan } from '../discovery/plan.ts';
import { walk } from '../discovery/walk.ts';

/** What may order a delivery from this repository, or say what one may do. */
const ORDERS = /kustomize\.toolkit\.fluxcd\.io\/|argoproj\.io\/|GitRepository/;

/** By these, deliveries that share no file bear on each other. */
const SHARED = [
  /nodePort/i,
  /kind: *(?:OperatorGroup|Subscription)\b/,
  /SecurityContextConstraints|scc:|serviceAccountName/,
];

export const filesIn = (part: ClusterPlan): readonly string[] => part.members ?? part.manifests;

/** Whether a delivery from some folders can bear on the files that were asked for. Errs towards yes. */
export type Relevance = (by: Manifest, folders: readonly string[]) => boolean;

export function relevanceFor(
  { reportOn, parts = [], controllerFiles = [] }: ClusterPlan,
  files: FileSystem,
): Relevance {
  if (!reportOn) return () => true;
  const textOf = (path: string): string => textIfAny(files, path) ?? '';
  const asked = parts.filter((part) => part.reportOn?.size !== 0).flatMap(filesIn);
  const shared = SHARED.filter((pattern) => [...reportOn].some((path) => pattern.test(textOf(path))));
  const ordering = new Set(controllerFiles.filter((path) => ORDERS.test(textOf(path))));
  const bears = (path: string): boolean => ordering.has(path) || shared.some((pattern) => pattern.test(textOf(path)));
  const bearing = [
    ...asked,
    ...parts
      .map(filesIn)
      .filter((paths) => paths.some(bears))
      .flat(),
  ];
  const above = new Set([...new Set(bearing.map((path) => dirname(path)))].flatMap(upwardsFrom));
  const names = new Set(asked.flatMap((path) => [basename(path), basename(dirname(path))]));
  // Components and values files lie apart from the folder that is built.
  const namedApart = ({ value }: Manifest): string[] => [
    ...stringsAt(value, 'spec', 'components'),
    ...stringsAt(value, 'spec', 'chart', 'spec', 'valuesFiles'),
    ...[...listAt(value, 'spec', 'sources'), objectAt(value, 'spec', 'source')].flatMap((source) => [
      ...stringsAt(source, 'helm', 'valueFiles'),
      ...stringsAt(source, 'kustomize', 'components'),
    ]),
  ];
  // A folder or chart far from what was asked for is in no part.
  const holdsShared = (folder: string): boolean =>
    shared.length > 0 &&
    [...walk(files, folder, () => false)].some(({ path, kept }) =>
      kept.some(({ name }) => hasManifestExtension(name) && bears(childPath(path, name))),
    );
  return (by, folders) =>
    reportOn.has(by.file.source.path) ||
    folders.some((folder) => above.has(folder) || holdsShared(folder)) ||
    namedApart(by).some((path) => names.has(basename(path)));
}
