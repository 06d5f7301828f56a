import type { Rule } from '../../src/core/rule.ts';
import {
  BUILT_IN_POOLS,
  knowsAllPools,
  labelsOf,
  machineObjects,
  poolTakes,
  ROLE_LABEL,
} from '../../src/model/views/machine-configs.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { pool } from './examples.ts';
import { cannotRender } from './outcomes.ts';

export const poolWithoutBase: Rule = {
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
  examples: { failing: pool('infra'), passing: pool('worker, infra') },
  check(cluster, report) {
    for (const at of machineObjects(cluster, 'MachineConfigPool')) {
      if (at.faults.some(({ code }) => code === 'required')) continue;
      const takesRole = (role: string): boolean => poolTakes(at, { [ROLE_LABEL]: role });
      if (BUILT_IN_POOLS.includes(at.name ?? '') || BUILT_IN_POOLS.some(takesRole)) continue;
      const isEmpty =
        knowsAllPools(cluster) &&
        !takesRole(at.name ?? '') &&
        !machineObjects(cluster, 'MachineConfig').some((config) => poolTakes(at, labelsOf(config)));
      report({
        at,
        path: ['spec', 'machineConfigSelector'],
        part: 'key',
        message: `${nameOf(at)} selects ${isEmpty ? 'no MachineConfig at all' : "none of the workers' MachineConfigs"}.`,
        ...(isEmpty && { severity: 'error', effect: cannotRender("couldn't find any MachineConfigs for pool") }),
      });
    }
  },
};
