import { testRule } from '../../support/rule-tester.ts';

await testRule('api/name-syntax', {
  example: [
    'error api/name-syntax manifest.yaml:6:23 spec.serviceAccountName is "Web_Shop", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
  ],
  invalid: [
    [
      `apiVersion: apps/v1
kind: Deployment
metadata: {name: tickets}
spec:
  selector: {matchLabels: {app: tickets}}
  template:
    metadata: {labels: {app: tickets, tier: web}}
    spec: {serviceAccount: .tickets, containers: [{name: web, image: example.com/tickets:4}]}
`,
      'error api/name-syntax manifest.yaml:8:28 spec.template.spec.serviceAccount is ".tickets", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      {
        files: {
          '56/object.yaml': `apiVersion: apps/v1
kind: StatefulSet
metadata: {name: demo}
spec:
  selector: {matchLabels: {app: demo}}
  template:
    metadata: {labels: {app: demo}}
    spec: {containers: [{name: app, image: example.com/app:1}]}
  serviceName: a.b
`,
        },
        options: { release: '4.21' },
      },
      'error api/name-syntax 56/object.yaml:9:16 spec.serviceName is "a.b", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
  ],
});
