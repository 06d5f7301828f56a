import { testRule } from '../../support/rule-tester.ts';

await testRule('api/selector-mismatch', {
  example: [
    'error api/selector-mismatch manifest.yaml:7:16 spec.template.metadata.labels does not meet what the selector asks of "app".',
  ],
  invalid: [
    [
      `apiVersion: apps/v1
kind: Deployment
metadata: {name: demo}
spec: {selector: {}, template: {spec: {containers: [{name: app, image: example.com/app:1}]}}}
`,
      'error api/selector-mismatch manifest.yaml:4:8 spec.selector is empty, but needs matchLabels or matchExpressions.',
    ],
    [
      `apiVersion: v1
kind: ReplicationController
metadata: {name: barge}
spec:
  selector: {app: barge}
  template: {spec: {containers: [{name: barge, image: example.com/barge:1}]}}
`,
      'error api/selector-mismatch manifest.yaml:5:19 spec.selector.app is "barge", but the template has no such label.',
    ],
    [
      `apiVersion: v1
kind: ReplicationController
metadata: {name: barge}
spec: {}
`,
      'error api/selector-mismatch manifest.yaml:4:1 spec.selector is empty, and the template has no labels to fill it with.',
      'error schema/required manifest.yaml:4:1 spec.template is missing, but a ReplicationController needs it.',
    ],
    [
      `apiVersion: batch/v1
kind: Job
metadata: {name: survey}
spec:
  manualSelector: true
  template:
    spec: {restartPolicy: OnFailure, containers: [{name: web, image: example.com/tickets:4}]}
`,
      'error api/selector-mismatch manifest.yaml:4:1 spec.selector is missing, but manualSelector needs it.',
    ],
  ],
});
