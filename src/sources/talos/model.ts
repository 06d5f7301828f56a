import type { MachinePool } from './cluster-api/pools.ts';
import type { LoadFault } from './config/fault.ts';
import type { MachineConfig } from './config/machine-config.ts';
import type { Origin } from './config/node.ts';

/** What came of reading some configs and applying their patches. */
export interface Loaded {
  faults: readonly LoadFault[];
  configs: readonly MachineConfig[];
}

export interface TalosModel extends Loaded {
  /** Such as "1.12". */
  version: string;
  versionFrom: 'flag' | 'detected' | 'default';
  /** The config file that `--talos-patch` was applied to. */
  patched?: Origin;
  /** Patch files whose config is not at hand. */
  lonePatches?: readonly Origin[];
  /** The Cluster API control planes and worker groups that run Talos. */
  pools?: readonly MachinePool[];
  /** Whether `${NAME}` is unknown in this cluster's objects. */
  isTemplate?: boolean;
}
