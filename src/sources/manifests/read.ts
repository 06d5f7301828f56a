import { type ClusterInput, NO_FILES } from '../../model/cluster-input.ts';
import { looksLikeInstallConfig } from '../../model/install-directory.ts';
import { type InputFile, readInputFile, unreadableFile } from '../../syntax/input-file.ts';
import { manifestsOf } from '../../syntax/manifests.ts';
import type { ClusterPlan } from '../discovery/plan.ts';
import { agentConfigsOf } from '../install/pairs.ts';
import { strayDrafts } from '../kustomize/drafts.ts';
import { inputOf, type Objects } from '../planned-input.ts';
import type { LoadContext } from '../source.ts';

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

const loneInstallConfig = (root: string, file: InputFile, agent: InputFile | undefined): ClusterInput => ({
  ...NO_FILES,
  root,
  layout: 'source',
  files: agent ? [file, agent] : [file],
  installConfig: file.documents[0],
  agentConfig: agent?.documents[0],
});

function objectsIn(read: readonly InputFile[], plan: ClusterPlan): Objects {
  const strays = new Set(plan.strays);
  const files = [
    ...read.map((file) => (isForeign(file, plan) ? { ...file, documents: [] } : file)),
    ...(plan.unopened ?? []).map(({ path, reason }) => unreadableFile(path, reason)),
  ];
  const manifests = files.flatMap((file) =>
    strays.has(file.source.path) ? strayDrafts(manifestsOf(file)) : manifestsOf(file),
  );
  return { files, manifestFiles: files, manifests };
}

/** The clusters of a plan: its own, and one for each install-config that lies among loose files under another name. */
export async function readFiles(plan: ClusterPlan, context: LoadContext): Promise<ClusterInput[]> {
  const all = plan.manifests.map((path) => readInputFile(context.files, path));
  const looseConfigs = new Set(plan.layout === 'folder' ? all.filter(isInstallConfigFile) : []);
  const agents = agentConfigsOf([...looseConfigs], all);
  const paired = new Set(agents.values());
  const objects = objectsIn(
    all.filter((file) => !looseConfigs.has(file) && !paired.has(file)),
    plan,
  );
  return [
    ...inputOf(plan, context, objects),
    ...[...looseConfigs].map((file) => loneInstallConfig(plan.root, file, agents.get(file))),
  ];
}
