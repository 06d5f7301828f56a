// Gathers the plans that hold objects of Argo CD or Flux, and those that these may deliver. Nothing is parsed: to take
// too much does no harm, since what turns out not to be delivered is read as it would have been.
import { dirname, join, resolve } from 'node:path';
import { groupBy } from '../../core/collections.ts';
import type { FileSystem } from '../../core/file-system.ts';
import { memoizeByValue } from '../../core/memoize.ts';
import {
  childPath,
  hasManifestExtension,
  isWithin,
  repositoryAround,
  textIfAny,
  upwardsFrom,
} from '../../core/paths.ts';
import type { ReadAhead } from '../../syntax/read-ahead.ts';
import { type Candidate, gathered, isDeployable } from '../discovery/plan.ts';
import type { Survey } from '../discovery/survey.ts';
import { walk } from '../discovery/walk.ts';

declare module '../discovery/plan.ts' {
  interface ClusterPlan {
    /** The files that hold objects of Argo CD or Flux, and the config's `clusters`. */
    controllerFiles?: readonly string[];
    groups?: DiscoveryOptions['groups'];
  }
}

const FLUX = /^[ \t-]{0,8}\{?"?apiVersion"?: *["']?(?:kustomize|helm|source)\.toolkit\.fluxcd\.io\//m;
const ARGO = /^[ \t-]{0,8}\{?"?apiVersion"?: *["']?argoproj\.io\//m;
const ARGO_KIND = /\bkind"?: *["']?App(?:lication|licationSet|Project)\b/;

/** How many files are opened around what was asked for, until one of a controller is met. */
const REACH = { built: 5000, loose: 200 };

function holdsControllerObject(files: FileSystem & Partial<ReadAhead>, path: string): boolean {
  try {
    if (!hasManifestExtension(path)) return false;
    const { buffer, byteOffset, length } = files.peek?.(path) ?? files.read(path);
    const bytes = Buffer.from(buffer, byteOffset, length);
    if (!bytes.includes('argoproj.io/') && !bytes.includes('fluxcd.io/')) return false;
    const text = bytes.toString();
    return FLUX.test(text) || (ARGO.test(text) && ARGO_KIND.test(text));
  } catch {
    // Its own plan reports that it cannot be read.
    return false;
  }
}

/** The files of controllers in the rest of the repository, sought outwards from what was asked for. */
function holdersAround(survey: Survey, top: string, budget: number, holds: (path: string) => boolean): string[] {
  const { files, namedFiles, namedFolders, isExcluded } = survey;
  const start = [...namedFolders, ...[...namedFiles].map((file) => dirname(file))].find((path) => isWithin(top, path));
  if (!start || [...namedFolders].some((folder) => isWithin(folder, top))) return [];
  const [found, entered]: [string[], Set<string>] = [[], new Set()];
  let left = budget;
  for (const outer of upwardsFrom(start).filter((folder) => isWithin(top, folder) && !namedFolders.has(folder))) {
    for (const { path, kept } of walk(files, outer, (one) => namedFolders.has(one) || isExcluded(one), entered)) {
      for (const { name, type } of kept) {
        if (found.length === 0 && --left < 0) return [];
        if (type === 'file' && holds(childPath(path, name))) found.push(childPath(path, name));
      }
    }
  }
  return found;
}

const NAMED_PATH =
  /(?:\b(?:path|chart|value)"?: *["']?|\$\w+\/)([\w.-][\w./-]*|\*|\{\{(?!-? *(?:index )?\.?path\b))([{$*?[]?)/g;

/** The paths that a text may name, as far as they are spelt out. */
function pathsNamedIn(files: FileSystem, file: string, top: string): string[] {
  const text = textIfAny(files, file) ?? '';
  // An artifact of Flux may be packed from any folder.
  const isOfArtifact = /kind: *(?:OCIRepository|Bucket|ExternalArtifact)/.test(text);
  const starts = isOfArtifact ? upwardsFrom(dirname(file)).filter((folder) => isWithin(top, folder)) : [top];
  const isSet = text.includes('ApplicationSet');
  return [...text.matchAll(NAMED_PATH)].flatMap(([, spelt = '', open]) => {
    if (spelt === '{{' || spelt === '*') return isSet ? [top] : [];
    return starts.map((start) => resolve(start, open ? spelt.replace(/[^/]*$/, '') : spelt));
  });
}

function gatherIn(top: string, candidates: readonly Candidate[], survey: Survey): Candidate[] {
  const { files, options } = survey;
  const holds = memoizeByValue((path: string) => holdsControllerObject(files, path));
  const asked = candidates.filter(({ members, whole }) => whole || members.some(survey.isAsked));
  if (asked.length === 0) return [...candidates];
  const isNear = asked.some(({ members }) => members.some(holds));
  const budget = isNear ? Infinity : REACH[asked.some(({ plan }) => plan.isBuilt) ? 'built' : 'loose'];
  const around = files.typeOf(join(top, '.git')) ? holdersAround(survey, top, budget, holds) : [];
  if (!isNear && around.length === 0) return [...candidates];

  const planned = new Set(candidates.flatMap(({ members }) => members));
  const unplanned = groupBy(
    around.filter((path) => !planned.has(path)),
    (path) => dirname(path),
  );
  const outer = [...unplanned].map(
    ([root, manifests]): Candidate => ({
      plan: { source: 'manifests', root, layout: 'folder', manifests, entries: [] },
      members: manifests,
      whole: false,
    }),
  );
  const holders = new Set([...candidates, ...outer].filter(({ members }) => members.some(holds)));
  // A patch or a values file may have the path.
  const texts = new Set([...holders].flatMap(({ plan, members }) => (plan.isBuilt ? members : members.filter(holds))));
  const named = new Set([...texts].flatMap((path) => pathsNamedIn(files, path, top)));
  const isNamed = memoizeByValue(
    (path: string): boolean => named.has(path) || (path !== top && isWithin(top, path) && isNamed(dirname(path))),
  );
  const isComponent = ({ plan, members }: Candidate): boolean =>
    plan.layout === 'kustomization' &&
    members.some((path) => dirname(path) === plan.root && /^kind: *Component/m.test(textIfAny(files, path) ?? ''));
  const reached = [...candidates, ...outer].filter(
    (candidate) => holders.has(candidate) || candidate.members.some(isNamed) || isComponent(candidate),
  );
  const isIn = (group: readonly string[], { plan }: Candidate): boolean =>
    group.some((folder) => isWithin(folder, plan.root));
  const groups = options.groups.filter((group) => reached.some((part) => isIn(group, part)));
  const parts = new Set([...reached, ...candidates.filter((part) => groups.some((group) => isIn(group, part)))]);
  const controllerFiles = [...texts].filter(holds);
  return [
    gathered({ source: 'gitops', root: top, layout: 'destination', controllerFiles, groups }, [...parts]),
    ...candidates.filter((candidate) => !parts.has(candidate)),
  ];
}

export function gatherDelivered(candidates: Candidate[], survey: Survey): Candidate[] {
  const { files, namedFolders } = survey;
  const repositoryOf = memoizeByValue((folder: string): string | undefined => {
    const listed = survey.folders.get(folder)?.entries;
    if (!listed || dirname(folder) === folder) return repositoryAround(files, folder);
    return listed.some(({ name }) => name === '.git') ? folder : repositoryOf(dirname(folder));
  });
  // Outside a repository, paths are taken to start at the folder that was asked for.
  const topOf = ({ plan: { root } }: Candidate): string =>
    repositoryOf(root) ?? [...namedFolders].find((folder) => isWithin(folder, root)) ?? root;
  return [...groupBy(candidates, (candidate) => (isDeployable(candidate) ? topOf(candidate) : undefined))].flatMap(
    ([top, some]) => (top === undefined ? some : gatherIn(top, some, survey)),
  );
}
