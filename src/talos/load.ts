import { assembleCluster, type LoadContext } from '../cluster/assemble.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { ClusterInput } from '../input/cluster-input.ts';

export async function loadTalos(input: ClusterInput, context: LoadContext): Promise<Cluster[]> {
  return [assembleCluster(input, context)];
}
