import type { Cluster } from './cluster.ts';
import { partsByStruct } from './parts.ts';
import { groupKindsIn } from './resources.ts';

/** The kinds in a cluster, such as `Deployment.apps`, and the structs in its objects, such as `core.Probe`. */
export const topicsOf = (cluster: Cluster): string[] => [...groupKindsIn(cluster), ...partsByStruct(cluster).keys()];
