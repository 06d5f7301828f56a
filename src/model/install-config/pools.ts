import { sum } from '../../core/collections.ts';
import { own } from '../../core/json.ts';
import type { Field } from '../field.ts';
import type { ConfigFields } from './config-types.ts';
import type { ValueOf, View } from './fields.ts';
import type { POOL } from './types/install-config.ts';

export type Pool = View<typeof POOL>;
type Blocks = ValueOf<typeof POOL>['platform'];

/** The platforms that have a block in a pool, and a default one. */
type PoolPlatform = 'aws' | 'azure' | 'gcp' | 'ibmcloud' | 'openstack' | 'powervs' | 'vsphere';

export interface PoolBlock<Name extends PoolPlatform> {
  block: Field<Blocks[Name]>;
  /** Undefined for `defaultMachinePlatform`. */
  pool?: Pool;
}

export const poolsOf = ({ controlPlane, arbiter, compute }: ConfigFields): Pool[] => [
  controlPlane,
  ...(arbiter.isSet ? [arbiter] : []),
  ...compute.items,
];

const blocksOf = (pool: Pool): { [Key in PoolPlatform]: Field<Blocks[Key]> } => pool.get('platform').fields;

/** A platform's settings in each pool that has some, and in `defaultMachinePlatform`, which vSphere never checks. */
export function poolBlocks<Name extends PoolPlatform>(config: ConfigFields, name: Name): PoolBlock<Name>[] {
  const { aws, azure, gcp, ibmcloud, openstack, powervs } = config.platform.fields;
  const defaults: { [Key in PoolPlatform]?: Field<Blocks[Key]> } = {
    aws: aws.get('defaultMachinePlatform'),
    azure: azure.get('defaultMachinePlatform'),
    gcp: gcp.get('defaultMachinePlatform'),
    ibmcloud: ibmcloud.get('defaultMachinePlatform'),
    openstack: openstack.get('defaultMachinePlatform'),
    powervs: powervs.get('defaultMachinePlatform'),
  };
  const blocks: PoolBlock<Name>[] = poolsOf(config).map((pool) => ({ pool, block: blocksOf(pool)[name] }));
  const fallback = defaults[name];
  return [...blocks, ...(fallback ? [{ block: fallback }] : [])].filter(({ block }) => block.isSet);
}

export const isComputePool = (pool: Pool | undefined): boolean => pool?.path[0] === 'compute';

export interface Replicas {
  master: number;
  arbiter: number;
  worker: number;
}

export const replicasOf = ({ controlPlane, arbiter, compute }: ConfigFields): Replicas => ({
  master: controlPlane.get('replicas').number,
  arbiter: arbiter.get('replicas').number,
  worker: sum(compute.items.map(({ fields: { replicas } }) => replicas.number)),
});

export const NODE_ROLES = ['master', 'arbiter', 'worker'] as const;

/** How many hosts each role gets. A host with another role, or none, fills the first gap, and else is a worker. */
export function assignRoles(roles: readonly string[], wanted: Replicas): Replicas {
  const count = (name: string): number => roles.filter((role) => role === name).length;
  const assigned = { master: count('master'), arbiter: count('arbiter'), worker: count('worker') };
  for (let spare = roles.length - sum(Object.values(assigned)); spare > 0; spare--)
    assigned[NODE_ROLES.find((role) => assigned[role] < wanted[role]) ?? 'worker']++;
  return assigned;
}

type DiskSetup = ValueOf<typeof POOL>['diskSetup'][number];

/** The block that a disk's type names. */
export const setupBlockOf = ({
  fields: { type, etcd, swap, userDefined },
}: Field<DiskSetup>): Field<DiskSetup['etcd']> | undefined =>
  own({ etcd, swap, 'user-defined': userDefined }, type.text);
