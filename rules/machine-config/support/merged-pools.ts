// What the operator merges for each pool.
import type { Cluster, Resource } from '../../../src/rule-api/index.ts';
import { memoize } from '../../../src/rule-api/values.ts';
import {
  BUILT_IN_POOLS,
  type Labels,
  labelsOf,
  machineObjects,
  poolTakes,
  ROLE_LABEL,
  renderedConfigs,
} from '../../../src/rule-api/views.ts';

export interface MergedPool {
  name: string;
  /** Where it is among the files. */
  object?: Resource;
  takesRole(role: string): boolean;
  /** In the order of merging, in which the later wins: the workers' first, and then by name. */
  configs: Resource[];
}

const rankOf = (config: Resource): string => `${Number(labelsOf(config)[ROLE_LABEL] !== 'worker')}${config.name}`;

/** A role that no known pool selects is taken to have a pool of its own elsewhere. */
export const mergedPools = memoize((cluster: Cluster): MergedPool[] => {
  const objects = machineObjects(cluster, 'MachineConfigPool');
  const configs = renderedConfigs(cluster).toSorted((a, b) => (rankOf(a) < rankOf(b) ? -1 : 1));
  const roles = configs.flatMap((config) =>
    objects.some((pool) => poolTakes(pool, labelsOf(config))) ? [] : (labelsOf(config)[ROLE_LABEL] ?? []),
  );
  return [...new Set([...BUILT_IN_POOLS, ...objects.map(({ name = '' }) => name), ...roles])].map((name) => {
    const object = objects.find((pool) => pool.name === name);
    const takes = (labels: Labels): boolean => (object ? poolTakes(object, labels) : labels[ROLE_LABEL] === name);
    return {
      name,
      object,
      takesRole: (role) => takes({ [ROLE_LABEL]: role }),
      configs: configs.filter((config) => takes(labelsOf(config))),
    };
  });
});
