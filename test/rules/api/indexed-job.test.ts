import { job } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/indexed-job', {
  example: ['error api/indexed-job manifest.yaml:4:1 spec.completions is missing, but an Indexed Job needs it.'],
  invalid: [
    [
      job('completionMode: Indexed\n  completions: 100001\n  parallelism: 10001\n  backoffLimitPerIndex: 1'),
      'error api/indexed-job manifest.yaml:4:1 spec.maxFailedIndexes is missing, but so many completions need it.',
      'error api/indexed-job manifest.yaml:9:16 spec.parallelism is 10001, but must be at most 10000.',
    ],
    [
      job('completionMode: Indexed\n  completions: 2\n  maxFailedIndexes: 1'),
      'error api/indexed-job manifest.yaml:9:21 spec.maxFailedIndexes cannot be set without backoffLimitPerIndex.',
    ],
    [
      `apiVersion: batch/v1
kind: Job
metadata: {name: unload}
spec:
  completionMode: Indexed
  successPolicy: {rules: [null]}
  template: {spec: {restartPolicy: Never, containers: [{name: crane, image: example.com/crane:1}]}}
`,
      'error api/indexed-job manifest.yaml:6:27 spec.successPolicy.rules[0] needs succeededIndexes or succeededCount.',
    ],
    [
      `apiVersion: batch/v1
kind: Job
metadata: {name: unload}
spec:
  completionMode: Indexed
  successPolicy: {rules: [{succeededIndexes: "0,2-4"}]}
  template: {spec: {restartPolicy: Never, containers: [{name: crane, image: example.com/crane:1}]}}
`,
      'error api/indexed-job manifest.yaml:6:46 spec.successPolicy.rules[0].succeededIndexes is "0,2-4", but must list rising indexes below 1, as in "0,2-3".',
    ],
    [
      `apiVersion: batch/v1
kind: Job
metadata: {name: unload}
spec:
  backoffLimitPerIndex: 1
  template: {spec: {restartPolicy: Never, containers: [{name: crane, image: example.com/crane:1}]}}
`,
      'error api/indexed-job manifest.yaml:5:25 spec.backoffLimitPerIndex cannot be set without completionMode: Indexed.',
    ],
    [
      {
        files: {
          'a.yaml': `apiVersion: batch/v1
kind: Job
metadata: {name: unload}
spec:
  completionMode: Indexed
  backoffLimitPerIndex: 1
  maxFailedIndexes: 3
  template: {spec: {restartPolicy: Never, containers: [{name: crane, image: example.com/crane:1}]}}
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/indexed-job a.yaml:7:21 spec.maxFailedIndexes is 3, but must be at most 1.',
    ],
    [
      `apiVersion: batch/v1
kind: Job
metadata: {name: unload}
spec:
  completionMode: Indexed
  successPolicy: {rules: [{succeededIndexes: "", succeededCount: 3}]}
  template: {spec: {restartPolicy: Never, containers: [{name: crane, image: example.com/crane:1}]}}
`,
      'error api/indexed-job manifest.yaml:6:66 spec.successPolicy.rules[0].succeededCount is 3, but must be from 0 to 0.',
    ],
    [
      {
        files: {
          '59/object.yaml': `apiVersion: batch/v1
kind: Job
metadata: {name: a.b}
spec:
  template: {spec: {restartPolicy: Never, containers: [{name: app, image: example.com/app:1}]}}
  completionMode: Indexed
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/indexed-job 59/object.yaml:6:19 spec.completionMode is "Indexed", but "a.b-0" is no host name: it has a dot, or over 63 characters.',
    ],
  ],
});
