import { workload } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, onPod } from '../../src/rule-api/index.ts';
import {
  isForOpenShift,
  MASTER_TAINT,
  mastersSchedulable,
  nameOf,
  nodeGroups,
  placedAt,
  roleLabel,
  tolerates,
} from '../../src/rule-api/views.ts';

const CONTROL_PLANE = roleLabel('control-plane');

const tolerating = (role: string): Example => ({
  files: {
    'web.yaml': workload('Deployment', 'web', {
      pod: `nodeSelector: {${CONTROL_PLANE}: ""}\n      tolerations: [{key: ${roleLabel(role)}, operator: Exists}]`,
    }),
  },
  options: { release: '4.20' },
});

export const masterTaintNotTolerated = defineRule({
  id: 'scheduling/master-taint-not-tolerated',
  severity: 'warning',
  summary: 'A pod that has to run on the masters tolerates the control-plane taint, which OpenShift does not use.',
  why: `Masters have both role labels, but only the taint ${MASTER_TAINT.key}. Where the nodes of an install are known, scheduling/no-node-fits reports this instead.`,
  source: 'openshift/machine-config-operator templates/master/01-master-kubelet',
  effect: {
    outcome: 'silent',
    consequence: 'unless the masters are schedulable, its pods run nowhere.',
    logLine: 'node(s) had untolerated taint',
  },
  help: `Also tolerate ${MASTER_TAINT.key}.`,
  examples: () => ({ failing: tolerating('control-plane'), passing: tolerating('master') }),
  check: onPod('any', ({ owner, path, spec }, cluster) => {
    const index = spec.tolerations?.findIndex(({ key }) => key === CONTROL_PLANE) ?? -1;
    if (index < 0) return;
    const { alternatives, tolerations } = placedAt(owner.decoded, path);
    const needsMaster = alternatives.every((requirements) =>
      requirements.some(
        ({ key, operator }) => [CONTROL_PLANE, MASTER_TAINT.key].includes(key) && ['In', 'Exists'].includes(operator),
      ),
    );
    if (!needsMaster || tolerates(tolerations, MASTER_TAINT)) return;
    if (!isForOpenShift(cluster) || nodeGroups(cluster) || mastersSchedulable(cluster)?.value) return;
    const message = `${nameOf(owner)} has to run on the masters, whose taint is ${MASTER_TAINT.key}.`;
    owner.entry(...path, 'tolerations', index, 'key').report(message);
  }),
});
