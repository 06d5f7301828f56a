import type { Rule } from '../../src/core/rule.ts';
import { contrast, deployment } from './support/examples.ts';
import { atLeast } from './support/formats.ts';
import { on, refusal, validationOf } from './support/refusal.ts';

const DEFAULT_DEADLINE = 600;

export const progressDeadline: Rule = refusal({
  id: 'api/progress-deadline',
  summary: 'A Deployment would time out before a pod can count as ready.',
  why: 'progressDeadlineSeconds, which is 600 by default, has to be above minReadySeconds.',
  source: validationOf('apps'),
  help: 'Raise progressDeadlineSeconds, or lower minReadySeconds.',
  examples: contrast(
    (seconds) => deployment(`minReadySeconds: 60\n  progressDeadlineSeconds: ${seconds}`),
    '30',
    '300',
  ),
  checks: [
    on('apps.DeploymentSpec', (spec) => {
      const { progressDeadlineSeconds: deadline, minReadySeconds = 0 } = spec.value ?? {};
      if (deadline !== undefined) spec.get('progressDeadlineSeconds').must(atLeast(Math.max(minReadySeconds + 1, 0)));
      else if (minReadySeconds >= DEFAULT_DEADLINE)
        spec.get('minReadySeconds').refuseValue(`progressDeadlineSeconds is ${DEFAULT_DEADLINE} by default`);
    }),
  ],
});
