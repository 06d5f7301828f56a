import { job } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/restart-policy', {
  example: [
    'error api/restart-policy manifest.yaml:6:27 spec.template.spec.restartPolicy is "Always", but a Job needs Never or OnFailure.',
  ],
  invalid: [
    [
      job('podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: [1]}}]}', 'OnFailure'),
      'error api/restart-policy manifest.yaml:6:27 spec.template.spec.restartPolicy is "OnFailure", but podFailurePolicy needs Never.',
    ],
    [
      `apiVersion: v1
kind: ReplicationController
metadata: {name: barge}
spec:
  template: {spec: {restartPolicy: Never, containers: [{name: tides, image: example.com/tides:1}]}}
`,
      'error api/selector-mismatch manifest.yaml:4:1 spec.selector is empty, and the template has no labels to fill it with.',
      'error api/restart-policy manifest.yaml:5:36 spec.template.spec.restartPolicy is "Never", but must be "Always".',
    ],
    [
      `apiVersion: apps/v1
kind: ReplicaSet
metadata: {generateName: tug-}
spec:
  selector: {matchLabels: {app: tug}}
  template:
    metadata: {labels: {app: tug}}
    spec:
      activeDeadlineSeconds: 7200
      dnsConfig: {nameservers: [10.0.0.10]}
      containers: [{name: web, image: example.com/ferry:2.1}]
      volumes:
      - {name: scratch}
      - {name: data}
      - name: raw
        ephemeral:
          volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/restart-policy manifest.yaml:9:30 spec.template.spec.activeDeadlineSeconds cannot be set for pods that always restart.',
    ],
  ],
});
