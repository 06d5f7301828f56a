import type { ClusterInput } from '../input/cluster-input.ts';
import type { ClusterPlan } from '../input/discover.ts';
import { readPlan } from '../input/read-plan.ts';
import { holdsTalos } from '../talos/recognise.ts';
import { assembleCluster, type LoadContext } from './assemble.ts';
import type { Cluster } from './cluster.ts';

async function clustersOf(input: ClusterInput, { reportOn }: ClusterPlan, context: LoadContext): Promise<Cluster[]> {
  if (holdsTalos(input, context)) return (await import('../talos/load.ts')).loadTalos(input, context, reportOn);
  return [assembleCluster(input, context)];
}

/** The code for Talos and Terraform is loaded only where their files are. */
export async function loadClusters(plan: ClusterPlan, context: LoadContext): Promise<Cluster[]> {
  if (plan.layout === 'terraform') return (await import('../terraform/load.ts')).loadTerraform(plan, context);
  const clusters: Cluster[] = [];
  for (const input of await readPlan(plan, context))
    clusters.push(...(await clustersOf(context.amend?.(input) ?? input, plan, context)));
  return clusters;
}
