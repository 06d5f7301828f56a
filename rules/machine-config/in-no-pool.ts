import type { Problem, Rule } from '../../src/core/rule.ts';
import { closest, quote } from '../../src/core/wording.ts';
import { hasUnreadParts } from '../../src/model/cluster.ts';
import {
  isInPool,
  knowsAllPools,
  labelsOf,
  machineObjects,
  ROLE_LABEL,
} from '../../src/model/views/machine-configs.ts';
import { nameOf } from '../../src/syntax/manifests.ts';
import { withExtra } from '../bootstrap/examples.ts';
import { machineConfig } from './examples.ts';
import { REACHES_NO_NODE } from './outcomes.ts';

/** What people write for the two pools that every cluster has. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^(?:masters?|control-?plane)$/i, 'master'],
  [/^(?:workers?|compute)$/i, 'worker'],
];

function withoutRole(labels: readonly string[]): Pick<Problem, 'path' | 'help'> {
  const misspelt = labels.find((label) => label.endsWith('role') || closest(label, [ROLE_LABEL]));
  return misspelt
    ? { path: ['metadata', 'labels', misspelt], help: `Spell the label ${ROLE_LABEL}.` }
    : { path: ['metadata', 'name'] };
}

export const inNoPool: Rule = {
  id: 'machine-config/in-no-pool',
  severity: 'error',
  summary: 'No pool selects a MachineConfig.',
  why: 'A pool takes its configs by their role label. This is a warning where a pool for them may be created later or elsewhere.',
  source: 'openshift/machine-config-operator pkg/controller/render/render_controller.go',
  effect: REACHES_NO_NODE,
  help: `Add the label ${ROLE_LABEL}, with the value master or worker.`,
  examples: {
    failing: withExtra(machineConfig('fips: false', 'control-plane')),
    passing: withExtra(machineConfig('fips: false', 'master')),
  },
  check(cluster, report) {
    if (hasUnreadParts(cluster)) return;
    const isComplete = knowsAllPools(cluster);
    for (const at of machineObjects(cluster, 'MachineConfig')) {
      if (isInPool(cluster, at) || at.name?.startsWith('rendered-')) continue;
      const role = labelsOf(at)[ROLE_LABEL];
      if (role === undefined) {
        const message = `${nameOf(at)} has no role label, so no pool selects it.`;
        report({ at, message, severity: isComplete ? 'error' : 'warning', ...withoutRole(Object.keys(labelsOf(at))) });
        continue;
      }
      const meant = SLIPS.find(([slip]) => slip.test(role))?.[1];
      if (!meant && !isComplete) continue;
      report({
        at,
        path: ['metadata', 'labels', ROLE_LABEL],
        severity: meant && isComplete ? 'error' : 'warning',
        message: `No pool selects the role ${quote(role)}.`,
        help: meant ? `Write ${meant}.` : 'Add a MachineConfigPool for that role, or use master or worker.',
      });
    }
  },
};
