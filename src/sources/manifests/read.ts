import type { FileSystem } from '../../core/file-system.ts';
import type { ClusterInput } from '../../model/cluster-input.ts';
import { looksLikeInstallConfig } from '../../model/install-directory.ts';
import type { Target } from '../../model/target.ts';
import { type InputFile, readInputFile } from '../../syntax/input-file.ts';
import { manifestsOf } from '../../syntax/manifests.ts';
import { unopenedInput } from '../../syntax/unparsed.ts';
import type { ClusterPlan } from '../discovery/discover.ts';
import { readLeftBehind } from '../install/left-behind.ts';
import { strayDrafts } from '../kustomize/drafts.ts';
import { readBuild } from '../render/read-build.ts';

export interface ReadContext {
  files: FileSystem;
  /** Whether kustomize and helm may be run. */
  render: boolean;
  /** The values files to render a chart with, in order. All paths are absolute. */
  helmValues(chart: string): readonly string[];
  /** Where the user has named a release. */
  target?: Target;
}

type Objects = Pick<ClusterInput, 'files' | 'manifestFiles' | 'manifests' | 'rendering'>;

const isInstallConfigFile = ({ documents: [first] }: InputFile): boolean =>
  first !== undefined && looksLikeInstallConfig(first.value);

const TEMPLATE_SYNTAX = /\{[{%]/;

/** The top-level keys of a manifest, an install-config or a Talos config. */
const MEANT_FOR_A_CLUSTER = /^[\s{]{0,8}"?(?:apiVersion|kind|machine|cluster)"?:/m;

/** Repositories hold templates, and JSON for other tools, often with comments. Their syntax is none of our business. */
function isForeign(
  { source: { path, text }, documents }: InputFile,
  { layout, reportOn, inChart }: ClusterPlan,
): boolean {
  if (layout !== 'folder') return false;
  if (path.endsWith('.json') && !reportOn?.has(path) && !text.includes('"apiVersion"')) return true;
  if (inChart) return text.includes('{{');
  return documents.some(({ fault }) => fault) && TEMPLATE_SYNTAX.test(text) && !MEANT_FOR_A_CLUSTER.test(text);
}

function loneInstallConfig(root: string, file: InputFile): ClusterInput {
  return {
    root,
    layout: 'source',
    entries: [],
    files: [file],
    manifestFiles: [],
    manifests: [],
    installConfig: file.documents[0],
  };
}

function objectsIn(read: readonly InputFile[], plan: ClusterPlan): Objects {
  const strays = new Set(plan.strays);
  const files = [
    ...read.map((file) => (isForeign(file, plan) ? { ...file, documents: [] } : file)),
    ...(plan.unopened ?? []).map(unopenedInput),
  ];
  const manifests = files.flatMap((file) =>
    strays.has(file.source.path) ? strayDrafts(manifestsOf(file)) : manifestsOf(file),
  );
  return { files, manifestFiles: files, manifests };
}

/** The clusters of a plan: its own, and one for each install-config that lies among loose files under another name. */
export async function readPlan(plan: ClusterPlan, context: ReadContext): Promise<ClusterInput[]> {
  const read = (path: string): InputFile => readInputFile(context.files, path);
  const [installConfig, agentConfig] = [plan.installConfig, plan.agentConfig].map((path) =>
    path === undefined ? undefined : read(path),
  );
  const all = plan.build ? [] : plan.manifests.map(read);
  const looseConfigs = new Set(plan.layout === 'folder' ? all.filter(isInstallConfigFile) : []);
  const objects = plan.build
    ? await readBuild(plan, context)
    : objectsIn(
        all.filter((file) => !looseConfigs.has(file)),
        plan,
      );
  const own: ClusterInput = {
    manifestFiles: objects.manifestFiles,
    manifests: objects.manifests,
    rendering: objects.rendering,
    root: plan.root,
    layout: plan.layout,
    entries: plan.entries,
    leftBehind: readLeftBehind(context.files, plan),
    files: [installConfig, agentConfig, ...objects.files].filter((file) => file !== undefined),
    installConfig: installConfig?.documents[0],
    agentConfig: agentConfig?.documents[0],
  };
  return [own, ...[...looseConfigs].map((file) => loneInstallConfig(plan.root, file))].filter(
    ({ files }) => files.length > 0,
  );
}
