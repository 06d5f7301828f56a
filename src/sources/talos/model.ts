import type { MachinePool } from './cluster-api/pools.ts';
import type { ConfigFiles } from './config-files.ts';

export interface TalosModel extends ConfigFiles {
  /** The Cluster API control planes and worker groups that run Talos. */
  pools?: readonly MachinePool[];
  /** Whether `${NAME}` is unknown in this cluster's objects. */
  isTemplate?: boolean;
}
