import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { defineRule, pluck } from '../../src/rule-api/index.ts';
import { contrast } from './support/examples.ts';
import { onContainers } from './support/pods.ts';

export const resizePolicy = defineRule(API_SERVER, {
  id: 'api/resize-policy',
  summary: 'A container asks to be restarted on a resize in a pod that never restarts.',
  why: 'With restartPolicy Never, the only resize policy is NotRequired.',
  source: validationOf('core'),
  help: 'Write NotRequired, or let the pod restart.',
  examples: () =>
    contrast(
      (policy) =>
        pod('resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]', `restartPolicy: ${policy}`),
      'Never',
      'Always',
    ),
  check: onContainers((container, spec) => {
    if (spec.value?.restartPolicy !== 'Never') return;
    for (const policy of pluck(container.get('resizePolicy').items, 'restartPolicy')) {
      if (policy.value === 'RestartContainer') policy.refuseValue("the pod's restartPolicy is Never");
    }
  }),
});
