import { API_SERVER } from '../../src/rule-api/effects.ts';
import { oneOf, optional } from '../../src/rule-api/formats.ts';
import { defineRule, on } from '../../src/rule-api/index.ts';
import { contrast, job } from './support/examples.ts';

export const restartPolicy = defineRule(API_SERVER, {
  id: 'api/restart-policy',
  summary: "A workload's pods would end, or restart, in a way that it cannot handle.",
  why: 'Pods of a Deployment, DaemonSet or StatefulSet always restart and have no deadline. Those of a Job have to end, so the default of Always is refused.',
  source: 'kubernetes/kubernetes pkg/apis/apps/validation; pkg/apis/batch/validation',
  help: 'Write Never or OnFailure in a Job, and leave the field out elsewhere.',
  examples: () => contrast((policy) => job('', policy), 'Always', 'OnFailure'),
  check: [
    on(
      [
        'apps.DeploymentSpec',
        'apps.DaemonSetSpec',
        'apps.ReplicaSetSpec',
        'apps.StatefulSetSpec',
        'core.ReplicationControllerSpec',
      ],
      (spec) => {
        const podSpec = spec.get('template.spec');
        podSpec.get('restartPolicy').must(optional(oneOf('Always')));
        podSpec.get('activeDeadlineSeconds').forbid('for pods that always restart');
      },
    ),
    on('batch.JobSpec', (spec) => {
      const policy = spec.get('template.spec.restartPolicy');
      if (!policy.value || policy.value === 'Always') policy.refuseValue('a Job needs Never or OnFailure');
      else if (spec.value?.podFailurePolicy && policy.value !== 'Never')
        policy.refuseValue('podFailurePolicy needs Never');
    }),
  ],
});
