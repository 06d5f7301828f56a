import { API_SERVER, validationOf } from '../../src/rule-api/effects.ts';
import { atLeast, matching, optional } from '../../src/rule-api/formats.ts';
import { type Details, defineRule, on } from '../../src/rule-api/index.ts';
import { autoscaler, contrast } from './support/examples.ts';

const WITH_GROUP = matching(/^[^/]+\/[^/]*$/, 'have a group, as in apps/v1');
const GROUP_VERSION = matching(/^[^/]*(?:\/[^/]*)?$/, 'be a version, or a group and a version');

const WITHOUT_GATE: Details = {
  severity: 'warning',
  help: 'Turn on the feature gate HPAScaleToZero, or keep one replica.',
};

export const autoscalerRange = defineRule(API_SERVER, {
  id: 'api/autoscaler-range',
  summary: 'An autoscaler has nothing to scale, or no range to scale in.',
  why: 'minReplicas is at least 1 and at most maxReplicas. From Kubernetes 1.34 the target needs its API group.',
  source: validationOf('autoscaling'),
  help: 'Correct the bounds, or the apiVersion of the target.',
  examples: () => contrast(autoscaler, 'minReplicas: 5', 'minReplicas: 2'),
  check: [
    on('autoscaling.HorizontalPodAutoscalerSpec', (spec, _, { release }) => {
      const target = spec.get('scaleTargetRef');
      // Whoever sets the API server's flags can let one with such a metric scale to zero.
      const mayBeZero =
        release.distribution === 'kubernetes' &&
        spec.value?.minReplicas === 0 &&
        spec.value.metrics?.some(({ type }) => type === 'Object' || type === 'External');
      spec.get('minReplicas').must(atLeast(1), mayBeZero ? WITHOUT_GATE : {});
      spec.get('maxReplicas').must(atLeast(Math.max(spec.value?.minReplicas ?? 1, 1)));
      if (spec.serverHas('AutoscalerTargetGroup') && target.value?.kind !== 'ReplicationController') {
        target.get('apiVersion').need('the target needs its group', { given: target.get('kind') });
        target.get('apiVersion').must(optional(WITH_GROUP), { given: target.get('kind') });
      }
    }),
    on('autoscaling.ObjectMetricSource', (source) => {
      if (source.serverHas('AutoscalerTargetGroup')) source.get('describedObject.apiVersion').must(GROUP_VERSION);
    }),
    on('autoscaling.HPAScalingRules', (rules) => {
      // Only an absent list gets the default policies.
      if (rules.value?.policies) rules.get('policies').need('scaling needs a policy');
    }),
  ],
});
