// Splits what was read into clusters: each machine config, the lone patches, the Kubernetes objects, the inline manifests.

import { resolve } from 'node:path';
import { UsageError } from '../../core/errors.ts';
import { hasVariable, VARIABLE } from '../../core/placeholders.ts';
import type { SourceFile } from '../../core/source-file.ts';
import type { KubernetesVersion, TalosVersion } from '../../core/versions.ts';
import { assembleCluster } from '../../model/assemble.ts';
import type { Cluster } from '../../model/cluster.ts';
import { type ClusterInput, isInstall, NO_FILES } from '../../model/cluster-input.ts';
import { readable } from '../../model/readable-object.ts';
import { type InputFile, readInputFile } from '../../syntax/input-file.ts';
import { manifestsOf } from '../../syntax/manifests.ts';
import { readWithPlaceholders } from '../../syntax/yaml/placeholders.ts';
import { withPlaceholders } from '../reread.ts';
import type { LoadContext } from '../source.ts';
import { loadPools } from './cluster-api/pools.ts';
import { loadConfigFile, loadPatchFiles, versionFacts } from './config-files.ts';
import { type Role, roleOf, roleOfNamed } from './file-roles.ts';
import { inlineFilesOf } from './inline-manifests.ts';
import { kubernetesOf, kubernetesTarget } from './kubernetes-target.ts';
import type { TalosModel } from './model.ts';
import { mayBeConfig, mentionsClusterApi } from './recognise.ts';
import { parseTalosVersion } from './versions.ts';

const NOTHING = { ...NO_FILES, layout: 'talos', setsServerFlags: true } as const;

const patchPathsOf = ({ cwd, options }: LoadContext): string[] =>
  (options.talosPatch ?? []).map((path) => resolve(cwd, path));

/** Adds the model, and what follows from it for the engine. */
const withModel = (input: ClusterInput, talos: TalosModel): ClusterInput => ({
  ...input,
  talos,
  traits: ['talos'],
  variables: talos.isTemplate ? VARIABLE : input.variables,
  appliedOptions: talos.patched && ['talosPatch'],
  summary:
    input.layout === 'talos'
      ? { release: talos.version, distribution: 'talos', releaseFrom: talos.versionFrom }
      : undefined,
});

function onKubernetes(input: ClusterInput, context: LoadContext, kubernetes?: KubernetesVersion): Cluster {
  return assembleCluster(input, { ...context, target: kubernetesTarget(context.target, kubernetes) });
}

/** Syntax faults are the talos-config family's to report, so the yaml family is not shown them. */
function filesCluster(root: string, files: readonly InputFile[], talos: TalosModel, context: LoadContext): Cluster {
  const readable = files.map((file) => ({ ...file, documents: file.documents.filter(({ fault }) => !fault) }));
  const input = { ...NOTHING, root, files: readable, configCount: talos.lonePatches?.length ?? 1 };
  return onKubernetes(withModel(input, talos), context, kubernetesOf(talos.configs[0]));
}

/** Configs that share their inline manifests share one cluster. */
function inlineClusters({ root, talos }: Cluster, context: LoadContext): Cluster[] {
  if (!talos) return [];
  const seen = new Set<InputFile>();
  return talos.configs.flatMap((config) => {
    const files = inlineFilesOf(config);
    if (files.every((file) => seen.has(file))) return [];
    for (const file of files) seen.add(file);
    const input = { ...NOTHING, root, manifests: files.flatMap(manifestsOf) };
    const { version, versionFrom, isTemplate, lonePatches } = talos;
    const model = { version, versionFrom, faults: [], configs: [], isTemplate: true };
    return onKubernetes(
      isTemplate || lonePatches ? withModel(input, model) : input,
      context,
      kubernetesOf(config, talos.pools),
    );
  });
}

/** A clusterctl template is checked as it is, with its variables unknown. */
const isTemplate = (source: SourceFile): boolean => mentionsClusterApi({ source }) && hasVariable(source.text);

function objectsCluster(written: ClusterInput, context: LoadContext, asked: TalosVersion | undefined): Cluster {
  if (!written.files.some(mentionsClusterApi)) return assembleCluster(written, context);
  const input = withPlaceholders(written, VARIABLE, (document) =>
    isTemplate(document.span.file) ? readWithPlaceholders(document, VARIABLE) : document,
  );
  const objects = input.manifests.map((manifest) => readable(manifest, (problem) => cluster.report(problem)));
  const talos = {
    ...versionFacts(asked),
    ...loadPools(objects, asked),
    isTemplate: input.files.some(({ source }) => isTemplate(source)),
  };
  // The management cluster may be of any kind; where it makes Talos clusters, plain Kubernetes is the better guess.
  const assemble = talos.pools.length > 0 && !context.target ? onKubernetes : assembleCluster;
  const cluster: Cluster = assemble(withModel(input, talos), context);
  return cluster;
}

function readPatch(path: string, context: LoadContext): InputFile {
  const file = readInputFile(context.files, path);
  if (file.unreadable) throw new UsageError(`Cannot read the patch ${path}: ${file.unreadable}.`);
  return file;
}

interface TalosFile {
  parsed: InputFile;
  /** `given` is a patch of `--talos-patch`. */
  role: Role | 'given';
}

/** The Talos files among those that are meant to hold objects. */
function rolesOf(
  input: ClusterInput,
  context: LoadContext,
  named: ReadonlySet<string> | undefined,
): Map<InputFile, TalosFile> {
  const [version, patches] = [context.options.talos, patchPathsOf(context)];
  const withObjects = new Set(input.manifests.filter(({ value }) => 'metadata' in value).map(({ file }) => file));
  const roles = new Map<InputFile, TalosFile>();
  for (const file of input.manifestFiles) {
    const { path } = file.source;
    const isNamed = named?.has(path) && (version !== undefined || patches.length > 0) && !withObjects.has(file);
    if (patches.includes(path)) roles.set(file, { parsed: file, role: 'given' });
    else if (isNamed || mayBeConfig(file)) {
      // JSON with no apiVersion has not been parsed.
      const parsed = file.documents.length > 0 ? file : readInputFile(context.files, path);
      const found = roleOf(parsed);
      const role = isNamed && found !== 'config' ? roleOfNamed(parsed, patches.length > 0) : found;
      if (role) roles.set(file, { parsed, role });
    }
  }
  return roles;
}

/** `named` are the files that were asked for by name. */
export async function loadTalos(
  input: ClusterInput,
  context: LoadContext,
  named?: ReadonlySet<string>,
): Promise<Cluster[]> {
  const asked = context.options.talos === undefined ? undefined : parseTalosVersion(context.options.talos);
  if (isInstall(input)) return [assembleCluster(input, context)];
  const roles = rolesOf(input, context, named);
  const filesWith = (role: Role): InputFile[] =>
    [...roles.values()]
      .filter((file) => file.role === role && (named?.has(file.parsed.source.path) ?? true))
      .map(({ parsed }) => parsed);
  const isOther = (file: InputFile): boolean => !roles.has(file);
  const patches = patchPathsOf(context).map((path) => readPatch(path, context));
  const clusters = filesWith('config').map((file) =>
    filesCluster(input.root, [file, ...patches], loadConfigFile(file, patches, asked), context),
  );
  const lonePatches = filesWith('patch');
  if (lonePatches.length > 0)
    clusters.push(filesCluster(input.root, lonePatches, loadPatchFiles(lonePatches, asked), context));
  const others = {
    ...input,
    files: input.files.filter(isOther),
    manifestFiles: input.manifestFiles.filter(isOther),
    manifests: input.manifests.filter(({ file }) => isOther(file)),
  };
  if (others.files.length > 0 || roles.size === 0) clusters.push(objectsCluster(others, context, asked));
  return clusters.flatMap((cluster) => [cluster, ...inlineClusters(cluster, context)]);
}
