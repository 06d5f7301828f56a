import type { Rule } from '../../src/core/rule.ts';
import { pod } from '../../src/rule-api/examples.ts';
import { contrast } from './support/examples.ts';
import { pluck } from './support/lists.ts';
import { onContainers } from './support/pods.ts';
import { refusal, validationOf } from './support/refusal.ts';

export const resizePolicy: Rule = refusal({
  id: 'api/resize-policy',
  summary: 'A container asks to be restarted on a resize in a pod that never restarts.',
  why: 'With restartPolicy Never, the only resize policy is NotRequired.',
  source: validationOf('core'),
  help: 'Write NotRequired, or let the pod restart.',
  examples: contrast(
    (policy) => pod('resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]', `restartPolicy: ${policy}`),
    'Never',
    'Always',
  ),
  checks: [
    onContainers((container, spec) => {
      if (spec.value?.restartPolicy !== 'Never') return;
      for (const policy of pluck(container.each('resizePolicy'), 'restartPolicy')) {
        if (policy.value === 'RestartContainer') policy.refuseValue("the pod's restartPolicy is Never");
      }
    }),
  ],
});
