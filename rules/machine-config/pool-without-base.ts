import { defineRule } from '../../src/rule-api/index.ts';
import {
  BUILT_IN_POOLS,
  knowsAllPools,
  labelsOf,
  machineObjects,
  nameOf,
  poolTakes,
  ROLE_LABEL,
} from '../../src/rule-api/views.ts';
import { onMachineObjects } from './support/checks.ts';
import { cannotRender } from './support/effects.ts';
import { pool } from './support/examples.ts';

export const poolWithoutBase = defineRule({
  id: 'machine-config/pool-without-base',
  severity: 'warning',
  summary: "A custom pool does not select the workers' MachineConfigs.",
  why: 'The kubelet and all else that makes a node come from the configs of the role worker. In an install, a pool that selects no config at all is an error. The operator itself adds one whose role is the name of the pool.',
  source: 'openshift/machine-config-operator pkg/controller/render/render_controller.go, docs/custom-pools.md',
  effect: {
    outcome: 'late',
    consequence: 'a node that joins the pool loses its base configuration, and turns degraded.',
  },
  help: `Select ${ROLE_LABEL} with operator: In, and list worker beside the pool's own role.`,
  examples: () => ({ failing: pool('infra'), passing: pool('worker, infra') }),
  check: onMachineObjects('MachineConfigPool', (pool, cluster) => {
    if (pool.faults.some(({ code }) => code === 'required')) return;
    const takesRole = (role: string): boolean => poolTakes(pool, { [ROLE_LABEL]: role });
    if (BUILT_IN_POOLS.includes(pool.name ?? '') || BUILT_IN_POOLS.some(takesRole)) return;
    const isEmpty =
      knowsAllPools(cluster) &&
      !takesRole(pool.name ?? '') &&
      !machineObjects(cluster, 'MachineConfig').some((config) => poolTakes(pool, labelsOf(config)));
    const selected = isEmpty ? 'no MachineConfig at all' : "none of the workers' MachineConfigs";
    pool.get('spec.machineConfigSelector').report(`${nameOf(pool)} selects ${selected}.`, {
      part: 'key',
      ...(isEmpty && { severity: 'error', effect: cannotRender("couldn't find any MachineConfigs for pool") }),
    });
  }),
});
