import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';

export const probeSetting = defineRule(API_SERVER, {
  id: 'api/probe-setting',
  summary: 'A probe has a setting that its sort of probe does not take.',
  why: 'A liveness or startup probe passes on its first success, and a readiness probe kills nothing, so it has no grace period.',
  source: validationOf('core'),
  help: 'Remove the setting.',
  examples: () =>
    contrast(
      (probe) => pod(`${probe}: {tcpSocket: {port: 80}, successThreshold: 2}`),
      'livenessProbe',
      'readinessProbe',
    ),
  check: on('core.Probe', (probe) => {
    if (probe.name === 'readinessProbe') probe.get('terminationGracePeriodSeconds').forbid('on a readiness probe');
    else probe.get('successThreshold').must((count) => (count > 1 ? `be 1 in a ${probe.name}` : undefined));
  }),
});
