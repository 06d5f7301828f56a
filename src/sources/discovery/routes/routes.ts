// Works out a file's route from what lies around it.
import { basename, dirname, join } from 'node:path';
import type { FileSystem } from '../../../core/file-system.ts';
import { memoize, memoizeByValue, once } from '../../../core/memoize.ts';
import { childPath, textIfAny, upwardsFrom } from '../../../core/paths.ts';
import { placeholderPattern, VARIABLE } from '../../../core/placeholders.ts';
import { type ClusterInput, isInstall } from '../../../model/cluster-input.ts';
import type { Route, Routes } from '../../../model/route.ts';
import { CHART_FILE } from '../../helm/chart-files.ts';
import { KUSTOMIZATION_FILES } from '../../kustomize/kustomization.ts';
import type { ClusterPlan } from '../plan.ts';
import { isComparisonReference, isNamedAsPatch, isZtpSource, passesOver, undeployedContentOf } from './leftovers.ts';
import { mayFluxBuild } from './open-paths.ts';
import { awaitsPatch, targetedKinds } from './patch-targets.ts';
import { holdsPolicyGenerator, mergesByPolicy } from './policies.ts';
import { appliesInSteps, runsEnvsubst, SCRIPT, scriptsIn } from './scripts.ts';
import {
  hasTemplateSyntax,
  isAnsibleFolder,
  isNamedAsTemplate,
  namesVaultPath,
  suppliesValues,
  VALUES_FILE,
  VAULT_MARKERS,
} from './templates.ts';

/** How far up evidence is sought where there is no repository. */
const LEVELS = 4;

/** A test of a folder that is made once a run, since many files lie below each. */
function perFolder<T>(test: (files: FileSystem, folder: string) => T): (files: FileSystem) => (folder: string) => T {
  return memoize((files: FileSystem) => memoizeByValue((folder: string) => test(files, folder)));
}

const repositoryOf = perFolder((files, folder): string | undefined => {
  if (files.typeOf(childPath(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(files)(dirname(folder));
});

const foldersAround = perFolder((files, folder): string[] => {
  const repository = repositoryOf(files)(folder);
  const all = upwardsFrom(folder);
  return repository ? all.slice(0, all.indexOf(repository) + 1) : all.slice(0, -1).slice(0, LEVELS);
});

const scriptsOf = perFolder(scriptsIn);
/** Those in a folder and the two above it. */
const scriptsNear = perFolder((files, folder) => foldersAround(files)(folder).slice(0, 3).flatMap(scriptsOf(files)));
const isAnsible = perFolder(isAnsibleFolder);
const isReference = perFolder(isComparisonReference);
const kustomizationTexts = perFolder((files, folder) =>
  KUSTOMIZATION_FILES.flatMap((name) => textIfAny(files, join(folder, name)) ?? []),
);

const kindsPatchedIn = perFolder((files, folder) => kustomizationTexts(files)(folder).flatMap(targetedKinds));

/** What the folders around one say of all its loose files. */
const signsAround = perFolder((files, folder) => {
  const around = foldersAround(files)(folder);
  return {
    isReference: around.some(isReference(files)),
    isZtpSource: around.some(isZtpSource),
    isAnsible: around.some(isAnsible(files)),
    isPassedOver: around.slice(1).some((outer) => passesOver(kustomizationTexts(files)(outer), outer, folder)),
    patchedKinds: around.flatMap(kindsPatchedIn(files)),
  };
});

/** A folder's name counts only below the one that was asked for: whoever names test data wants it checked. */
function undeployedFolderAround(files: FileSystem, { outlook }: ClusterPlan, root: string): string | undefined {
  const upwards = upwardsFrom(root);
  const depth = upwards.findIndex((folder) => outlook?.namedFolders.has(folder));
  const what = upwards
    .slice(0, Math.max(depth, 0))
    .map((folder) => undeployedContentOf(files, folder))
    .find(Boolean);
  return what && `it lies among ${what}`;
}

const straysOf = memoize(
  (plan: ClusterPlan) => new Set([plan, ...(plan.parts ?? [])].flatMap(({ strays }) => strays ?? [])),
);

/** For a file that nothing is known to deploy. */
function looseRoute(files: FileSystem, plan: ClusterPlan, path: string, text: string): Route {
  const signs = signsAround(files)(dirname(path));
  if (signs.isReference) return { isPartial: true, nowhere: 'it is a reference that clusters are compared with' };
  if (signs.isZtpSource) return { isPartial: true };
  if (isNamedAsPatch(path, text)) return { isPartial: true, nowhere: 'it seems to be a patch that nothing uses' };
  if (holdsPolicyGenerator(text)) return { nowhere: 'no kustomization runs this generator' };
  if (straysOf(plan).has(path) || signs.isPassedOver)
    return { nowhere: 'the kustomization that it lies with does not list it' };
  return signs.isAnsible ? { mergedBy: 'Ansible' } : {};
}

/** The styles of placeholder that something fills in, in a file that is no chart's. */
function stylesFilledIn(files: FileSystem, path: string, text: string, { rendering }: ClusterInput): string[] {
  const signs = signsAround(files)(dirname(path));
  if (isNamedAsTemplate(path)) return ['{{ }}', '${VAR}', '$VAR', '<NAME>'];
  const hasBraces = signs.isAnsible || (!rendering && hasTemplateSyntax(text));
  const hasDollars = signs.isZtpSource || scriptsNear(files)(dirname(path)).some(runsEnvsubst);
  return [
    hasBraces ? ['{{ }}'] : [],
    hasDollars ? ['${VAR}', '$VAR'] : [],
    namesVaultPath(text) ? ['<NAME>'] : [],
  ].flat();
}

const textsOf = memoize(
  ({ files }: ClusterInput) =>
    new Map(files.flatMap(({ source, unreadable }) => (unreadable ? [] : [[source.path, source.text]]))),
);
const holdsDelivered = memoize(({ manifests }: ClusterInput) => manifests.some(({ delivery }) => delivery));

/** operator-sdk makes a bundle of such a build, in which the samples become the examples that the console offers. */
const isForBundle = memoize(
  ({ layout, manifests }: ClusterInput) =>
    layout === 'kustomization' && manifests.some(({ kind }) => kind === 'ClusterServiceVersion'),
);

function fillsOf(files: FileSystem, input: ClusterInput, path: string, text: string, isOpen: boolean): RegExp {
  const isOfChart =
    input.rendering && foldersAround(files)(dirname(path)).some((folder) => files.typeOf(join(folder, CHART_FILE)));
  const filled = placeholderPattern(isOfChart ? [] : stylesFilledIn(files, path, text, input));
  const patterns = [VAULT_MARKERS, filled, isOpen ? VARIABLE : undefined];
  return new RegExp(patterns.flatMap((pattern) => pattern?.source ?? []).join('|'), 'g');
}

function routeOf(files: FileSystem, plan: ClusterPlan, input: ClusterInput, path: string): Route {
  const around = foldersAround(files)(dirname(path));
  const text = textsOf(input).get(path) ?? textIfAny(files, path) ?? '';
  const isOpen = mayFluxBuild(files, plan, input.root);
  const isDelivered = holdsDelivered(input);
  const isLoose = input.layout === 'folder' && !isDelivered;
  const loose = isLoose ? looseRoute(files, plan, path, text) : {};
  // Every workload is asked whether it is whole, but only a finding needs these, which read other files.
  const fills = once(() => fillsOf(files, input, path, text, isOpen));
  const among = once(() => undeployedFolderAround(files, plan, isForBundle(input) ? dirname(path) : input.root));
  const isInPolicy = once(() => around.some((folder) => mergesByPolicy(files, folder, path)));
  return {
    isPartial: loose.isPartial,
    mayBePatched:
      isOpen ||
      (!isDelivered &&
        !isInstall(input) &&
        awaitsPatch(files, plan, isLoose ? signsAround(files)(dirname(path)).patchedKinds : [], text)),
    getsValues: input.layout === 'chart' && around.some((folder) => suppliesValues(files, folder)),
    get fills() {
      return fills();
    },
    get mergedBy() {
      return loose.mergedBy ?? (isInPolicy() ? 'a policy' : undefined);
    },
    get isOneStep() {
      return !isDelivered && !isInstall(input) && scriptsNear(files)(dirname(path)).some(appliesInSteps);
    },
    get nowhere() {
      return loose.nowhere ?? among();
    },
    get isSample() {
      return among() !== undefined;
    },
  };
}

export const routesOf = (files: FileSystem, plan: ClusterPlan, input: ClusterInput): Routes =>
  memoizeByValue((path: string) => routeOf(files, plan, input, path));

const TELLING_NAMES: readonly string[] = [
  ...KUSTOMIZATION_FILES,
  CHART_FILE,
  'ansible.cfg',
  'metadata.yaml',
  'watches.yaml',
];

/** The folder whose files' routes may rest on this file, given its texts. It has to know every sign that is read above. */
export function folderRoutedBy(path: string, texts: readonly string[]): string | undefined {
  const [name, folder] = [basename(path), dirname(path)];
  if (basename(folder) === 'tasks' && name.startsWith('main.')) return dirname(folder);
  const isTelling = (text: string): boolean =>
    holdsPolicyGenerator(text) || (SCRIPT.test(name) && (runsEnvsubst(text) || appliesInSteps(text)));
  return TELLING_NAMES.includes(name) || VALUES_FILE.test(name) || texts.some(isTelling) ? folder : undefined;
}
