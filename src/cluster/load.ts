import { join } from 'node:path';
import type { ClusterPlan } from '../input/discover.ts';
import type { FileSystem } from '../input/file-system.ts';
import { type InputFile, readInputFile } from '../input/input-file.ts';
import { CLUSTER_CONFIG } from '../input/install-directory.ts';
import { type Manifest, manifestsOf } from '../input/manifests.ts';
import type { YamlDocument } from '../input/yaml/documents.ts';
import { readEmbedded } from '../input/yaml/embedded.ts';
import { admit } from '../schema/admission.ts';
import type { SchemaStore } from '../schema/schema-set.ts';
import type { Assumptions, Cluster } from './cluster.ts';
import { looksLikeInstallConfig, readInstallConfig } from './install-config.ts';
import { detectTarget, type Target } from './target.ts';

export interface LoadContext {
  files: FileSystem;
  schemas: SchemaStore;
  /** Where the user has named a release. */
  target?: Target;
  assumptions: Assumptions;
}

/** What has been read for a cluster. */
export interface ClusterInput extends Pick<ClusterPlan, 'root' | 'layout' | 'entries'> {
  files: readonly InputFile[];
  manifests: readonly Manifest[];
  installConfig?: YamlDocument;
  agentConfig?: YamlDocument;
}

function generatedInstallConfig({ root, layout, manifests }: ClusterInput): YamlDocument | undefined {
  const path = join(root, CLUSTER_CONFIG);
  const holder = layout === 'generated' ? manifests.find(({ file }) => file.source.path === path) : undefined;
  return holder && readEmbedded(holder, ['data', 'install-config'])[0];
}

export function assembleCluster(input: ClusterInput, context: LoadContext): Cluster {
  const { root, layout, entries, files, manifests, agentConfig } = input;
  const target = context.target ?? detectTarget(manifests);
  const { release } = target;
  const schemas = context.schemas.forCluster(release, manifests);
  const generated = generatedInstallConfig(input);
  const document = generated ?? input.installConfig;
  return {
    root,
    layout,
    entries,
    files,
    manifestFiles: files.filter(
      ({ documents: [first] }) => !first || (first !== input.installConfig && first !== agentConfig),
    ),
    target,
    release,
    schemas,
    resources: manifests.map((manifest) => ({ ...manifest, ...admit(manifest, schemas) })),
    installConfig: document && readInstallConfig(document, release, generated !== undefined),
    agentConfig,
    assumptions: context.assumptions,
  };
}

const isInstallConfigFile = ({ documents: [first] }: InputFile): boolean =>
  first !== undefined && looksLikeInstallConfig(first.value);

/** Repositories hold JSON for other tools, often with comments, and its syntax is none of our business. */
function isForeignJson({ source: { path, text } }: InputFile, { layout, reportOn }: ClusterPlan): boolean {
  return layout === 'folder' && !reportOn?.has(path) && path.endsWith('.json') && !text.includes('"apiVersion"');
}

/** The clusters of a plan: its own, and one for each install-config that lies among loose files under another name. */
export async function loadClusters(plan: ClusterPlan, context: LoadContext): Promise<Cluster[]> {
  const read = (path: string): InputFile => readInputFile(context.files, path);
  const [installConfig, agentConfig] = [plan.installConfig, plan.agentConfig].map((path) =>
    path === undefined ? undefined : read(path),
  );
  const all = plan.manifests.map(read);
  const looseConfigs = new Set(plan.layout === 'folder' ? all.filter(isInstallConfigFile) : []);
  const manifestFiles = all
    .filter((file) => !looseConfigs.has(file))
    .map((file) => (isForeignJson(file, plan) ? { ...file, documents: [] } : file));
  const inputs: ClusterInput[] = [
    {
      ...plan,
      files: [installConfig, agentConfig, ...manifestFiles].filter((file) => file !== undefined),
      manifests: manifestFiles.flatMap(manifestsOf),
      installConfig: installConfig?.documents[0],
      agentConfig: agentConfig?.documents[0],
    },
    ...[...looseConfigs].map(
      (file): ClusterInput => ({
        root: plan.root,
        layout: 'source',
        entries: [],
        files: [file],
        manifests: [],
        installConfig: file.documents[0],
      }),
    ),
  ];
  return inputs.filter(({ files }) => files.length > 0).map((input) => assembleCluster(input, context));
}
