import { testRule } from '../../support/rule-tester.ts';

await testRule('api/autoscaler-range', {
  example: ['error api/autoscaler-range manifest.yaml:6:16 spec.maxReplicas is 3, but must be at least 5.'],
  invalid: [
    [
      {
        files: {
          'idle.yaml': `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: idle}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: idle}
  minReplicas: 0
  maxReplicas: 1
  metrics: [{type: External, external: {metric: {name: queued}, target: {type: Value, value: 1}}}]
`,
        },
        options: { kubernetes: '1.33' },
      },
      'warning api/autoscaler-range idle.yaml:6:16 spec.minReplicas is 0, but must be at least 1.',
    ],
    [
      `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: demo}
spec: {scaleTargetRef: {}, maxReplicas: 3}
`,
      'error api/autoscaler-range manifest.yaml:4:8 spec.scaleTargetRef.apiVersion is missing, but the target needs its group.',
      'error schema/required manifest.yaml:4:8 spec.scaleTargetRef.kind is missing, but a HorizontalPodAutoscaler needs it.',
      'error schema/required manifest.yaml:4:8 spec.scaleTargetRef.name is missing, but a HorizontalPodAutoscaler needs it.',
    ],
    [
      `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: demo}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: demo}
  maxReplicas: 3
  minReplicas: 0
`,
      'error api/autoscaler-range manifest.yaml:7:16 spec.minReplicas is 0, but must be at least 1.',
    ],
    [
      `apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: barge}
spec: {scaleTargetRef: {apiVersion: v1, name: barge}, maxReplicas: 4}
`,
      'error schema/required manifest.yaml:4:8 spec.scaleTargetRef.kind is missing, but a HorizontalPodAutoscaler needs it.',
      'error api/autoscaler-range manifest.yaml:4:37 spec.scaleTargetRef.apiVersion is "v1", but must have a group, as in apps/v1.',
    ],
    [
      `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: tickets}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: tickets}
  maxReplicas: 10
  behavior: {scaleDown: {policies: []}}
`,
      'error api/autoscaler-range manifest.yaml:7:26 spec.behavior.scaleDown.policies is empty, but scaling needs a policy.',
    ],
    [
      {
        files: {
          '145/object.yaml': `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: demo}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: demo}
  maxReplicas: 3
  metrics:
  - type: Object
    object:
      describedObject: {apiVersion: a//b, kind: A, name: a}
      metric: {name: a}
      target: {type: Value, value: 1}
`,
        },
        options: { release: '4.21' },
      },
      'error api/autoscaler-range 145/object.yaml:10:37 spec.metrics[0].object.describedObject.apiVersion is "a//b", but must be a version, or a group and a version.',
    ],
  ],
});
