import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { atLeast } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, deployment } from './support/examples.ts';

const DEFAULT_DEADLINE = 600;

export const progressDeadline = defineRule(API_SERVER, {
  id: 'api/progress-deadline',
  summary: 'A Deployment would time out before a pod can count as ready.',
  why: 'progressDeadlineSeconds, which is 600 by default, has to be above minReadySeconds.',
  source: validationOf('apps'),
  help: 'Raise progressDeadlineSeconds, or lower minReadySeconds.',
  examples: () =>
    contrast((seconds) => deployment(`minReadySeconds: 60\n  progressDeadlineSeconds: ${seconds}`), '30', '300'),
  check: on('apps.DeploymentSpec', (spec) => {
    const { progressDeadlineSeconds: deadline, minReadySeconds = 0 } = spec.value ?? {};
    if (deadline !== undefined) spec.get('progressDeadlineSeconds').must(atLeast(Math.max(minReadySeconds + 1, 0)));
    else if (minReadySeconds >= DEFAULT_DEADLINE)
      spec.get('minReadySeconds').refuseValue(`progressDeadlineSeconds is ${DEFAULT_DEADLINE} by default`);
  }),
});
