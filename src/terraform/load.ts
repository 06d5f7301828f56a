import type { LoadContext } from '../cluster/assemble.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { ClusterPlan } from '../input/discover.ts';

export async function loadTerraform(_plan: ClusterPlan, _context: LoadContext): Promise<Cluster[]> {
  return [];
}
