import { withSpec } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/job-selector', {
  example: ['error api/job-selector manifest.yaml:7:3 spec.selector cannot be set without manualSelector: true.'],
  invalid: [
    [
      withSpec(
        'batch/v1',
        'CronJob',
      )(
        "schedule: '@daily', jobTemplate: {spec: {manualSelector: true, template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}",
      ),
      'error api/job-selector manifest.yaml:4:65 spec.jobTemplate.spec.manualSelector cannot be set in a CronJob.',
    ],
    [
      withSpec(
        'batch/v1',
        'CronJob',
      )(
        "schedule: '@daily', jobTemplate: {spec: {selector: {matchLabels: {a: b}}, template: {spec: {restartPolicy: Never, containers: [{name: app, image: app}]}}}}",
      ),
      'error api/job-selector manifest.yaml:4:49 spec.jobTemplate.spec.selector cannot be set in a CronJob.',
    ],
    [
      `apiVersion: batch/v1
kind: Job
metadata: {name: survey}
spec:
  template:
    metadata: {labels: {job-name: None}}
    spec: {restartPolicy: OnFailure, containers: [{name: sonar, image: example.com/sonar:1}]}
`,
      'error api/job-selector manifest.yaml:6:35 spec.template.metadata.labels.job-name is "None", but the server generates this label.',
    ],
    [
      {
        files: {
          '7/object.yaml': `apiVersion: batch/v1
kind: Job
metadata: {name: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx}
spec:
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: example.com/app:1}]}}
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/job-selector 7/object.yaml:3:18 metadata.name is "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", but must be at most 63 characters long.',
    ],
  ],
});
