import type { ClusterInput } from './cluster-input.ts';
import type { ClusterPlan } from './discover.ts';
import type { FileSystem } from './file-system.ts';
import { type InputFile, readInputFile } from './input-file.ts';
import { looksLikeInstallConfig } from './install-directory.ts';
import { manifestsOf } from './manifests.ts';

export interface ReadContext {
  files: FileSystem;
  /** Whether kustomize and helm may be run. */
  render: boolean;
  /** The values files to render a chart with, in order. All paths are absolute. */
  helmValues(chart: string): readonly string[];
}

const isInstallConfigFile = ({ documents: [first] }: InputFile): boolean =>
  first !== undefined && looksLikeInstallConfig(first.value);

/** Repositories hold JSON for other tools, often with comments, and its syntax is none of our business. */
function isForeignJson({ source: { path, text } }: InputFile, { layout, reportOn }: ClusterPlan): boolean {
  return layout === 'folder' && !reportOn?.has(path) && path.endsWith('.json') && !text.includes('"apiVersion"');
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

/** The clusters of a plan: its own, and one for each install-config that lies among loose files under another name. */
export async function readPlan(plan: ClusterPlan, context: ReadContext): Promise<ClusterInput[]> {
  const read = (path: string): InputFile => readInputFile(context.files, path);
  const [installConfig, agentConfig] = [plan.installConfig, plan.agentConfig].map((path) =>
    path === undefined ? undefined : read(path),
  );
  const all = plan.manifests.map(read);
  const looseConfigs = new Set(plan.layout === 'folder' ? all.filter(isInstallConfigFile) : []);
  const manifestFiles = all
    .filter((file) => !looseConfigs.has(file))
    .map((file) => (isForeignJson(file, plan) ? { ...file, documents: [] } : file));
  const own: ClusterInput = {
    root: plan.root,
    layout: plan.layout,
    entries: plan.entries,
    files: [installConfig, agentConfig, ...manifestFiles].filter((file) => file !== undefined),
    manifestFiles,
    manifests: manifestFiles.flatMap(manifestsOf),
    installConfig: installConfig?.documents[0],
    agentConfig: agentConfig?.documents[0],
  };
  return [own, ...[...looseConfigs].map((file) => loneInstallConfig(plan.root, file))].filter(
    ({ files }) => files.length > 0,
  );
}
