import { testRule } from '../../support/rule-tester.ts';

await testRule('api/progress-deadline', {
  example: [
    'error api/progress-deadline manifest.yaml:10:28 spec.progressDeadlineSeconds is 30, but must be at least 61.',
  ],
  invalid: [
    [
      {
        files: {
          '44/object.yaml': `apiVersion: apps/v1
kind: Deployment
metadata: {name: demo}
spec:
  selector: {matchLabels: {app: demo}}
  template:
    metadata: {labels: {app: demo}}
    spec: {containers: [{name: app, image: example.com/app:1}]}
  minReadySeconds: 600
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/progress-deadline 44/object.yaml:9:20 spec.minReadySeconds is 600, but progressDeadlineSeconds is 600 by default.',
    ],
  ],
});
