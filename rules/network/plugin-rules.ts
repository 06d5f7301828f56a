import type { Rule } from '../../src/rule-api/index.ts';
import { ovnSubnetOverlaps } from './ovn-subnet-overlaps.ts';
import { pluginCannotStart } from './plugin-cannot-start.ts';
import { pluginNotDeployed } from './plugin-not-deployed.ts';
import { pluginNotSelected } from './plugin-not-selected.ts';
import { pluginPoolOutsideClusterNetwork } from './plugin-pool-outside-cluster-network.ts';

export const pluginRules: readonly Rule[] = [
  pluginNotDeployed,
  pluginCannotStart,
  pluginPoolOutsideClusterNetwork,
  ovnSubnetOverlaps,
  pluginNotSelected,
];
