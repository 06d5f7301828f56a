import { assembleCluster, type LoadContext } from '../model/assemble.ts';
import { type Cluster, isInstall } from '../model/cluster.ts';
import type { ClusterInput } from '../model/cluster-input.ts';
import { isEncrypted } from '../model/sops.ts';
import type { Manifest } from '../syntax/manifests.ts';
import type { ClusterPlan } from './discovery/discover.ts';
import { readPlan } from './manifests/read.ts';
import { holdsTalos } from './talos/recognise.ts';

/** What SOPS has encrypted, and what is marked as a patch, reaches the server in another form. */
const isSentAsWritten = ({ value }: Manifest): boolean => !('$patch' in value) && !isEncrypted(value);

function withoutUnsent(input: ClusterInput): ClusterInput {
  if (isInstall(input) || input.manifests.every(isSentAsWritten)) return input;
  return { ...input, manifests: input.manifests.filter(isSentAsWritten) };
}

async function clustersOf(input: ClusterInput, { reportOn }: ClusterPlan, context: LoadContext): Promise<Cluster[]> {
  if (holdsTalos(input, context)) return (await import('./talos/load.ts')).loadTalos(input, context, reportOn);
  return [assembleCluster(input, context)];
}

/** The code for Talos and Terraform is loaded only where their files are. */
export async function loadClusters(plan: ClusterPlan, context: LoadContext): Promise<Cluster[]> {
  if (plan.layout === 'terraform') return (await import('./terraform/load.ts')).loadTerraform(plan, context);
  const clusters: Cluster[] = [];
  for (const input of await readPlan(plan, context))
    clusters.push(...(await clustersOf(withoutUnsent(context.amend?.(input) ?? input), plan, context)));
  return clusters;
}
