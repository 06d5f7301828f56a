import { testRule } from '../../support/rule-tester.ts';

await testRule('api/autoscaler-metric', {
  example: [
    'error api/autoscaler-metric manifest.yaml:7:118 spec.metrics[0].resource.target.averageValue cannot be set together with averageUtilization.',
  ],
  invalid: [
    [
      `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: tickets}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: tickets}
  maxReplicas: 10
  metrics: [{type: Object}]
`,
      'error api/autoscaler-metric manifest.yaml:7:13 spec.metrics[0].object is missing, but the type is Object.',
    ],
    [
      `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: tickets}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: tickets}
  maxReplicas: 10
  metrics: [{type: Pods, pods: {metric: {name: sales}, target: {}}}]
`,
      'error api/autoscaler-metric manifest.yaml:7:56 spec.metrics[0].pods.target.averageValue is missing, but a Pods metric needs it.',
      'error schema/required manifest.yaml:7:56 spec.metrics[0].pods.target.type is missing, but a HorizontalPodAutoscaler needs it.',
    ],
    [
      `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: tickets}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: tickets}
  maxReplicas: 10
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: Value}}}]
`,
      'error api/autoscaler-metric manifest.yaml:7:64 spec.metrics[0].external.target needs value or averageValue.',
    ],
    [
      `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: tickets}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: tickets}
  maxReplicas: 10
  metrics:
  - type: Object
    object:
      describedObject: {kind: Ingress, name: tickets}
      metric: {name: requests}
      target: {type: Value}
`,
      'error api/autoscaler-metric manifest.yaml:12:7 spec.metrics[0].object.target needs value or averageValue.',
    ],
    [
      `apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: tickets}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: tickets}
  maxReplicas: 10
  metrics:
  - type: External
    external: {metric: {name: queue}, target: {type: Value, value: "30"}}
    pods: {}
`,
      'error api/autoscaler-metric manifest.yaml:9:5 spec.metrics[0].external cannot be set together with pods.',
      'error schema/required manifest.yaml:10:5 spec.metrics[0].pods.metric is missing, but a HorizontalPodAutoscaler needs it.',
      'error schema/required manifest.yaml:10:5 spec.metrics[0].pods.target is missing, but a HorizontalPodAutoscaler needs it.',
    ],
  ],
});
