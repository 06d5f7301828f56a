import { job } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/pod-failure-policy', {
  example: [
    'error api/pod-failure-policy manifest.yaml:7:89 spec.podFailurePolicy.rules[0].onExitCodes.values[1] is 1, but each code must be above the one before it.',
  ],
  invalid: [
    [
      job('podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {operator: In, values: [1]}}]}'),
      'error api/pod-failure-policy manifest.yaml:7:39 spec.podFailurePolicy.rules[0].action is "FailIndex", but that needs backoffLimitPerIndex.',
    ],
    [
      `apiVersion: batch/v1
kind: CronJob
metadata: {name: tide-table}
spec:
  schedule: "*/15 2-4 1,15 jan-jun 1-5"
  jobTemplate:
    spec:
      completions: 2
      podFailurePolicy: {rules: [{}]}
      template: {spec: {restartPolicy: Never, containers: [{name: tides, image: example.com/tides:1}]}}
`,
      'error api/pod-failure-policy manifest.yaml:9:34 spec.jobTemplate.spec.podFailurePolicy.rules[0] needs onExitCodes or onPodConditions.',
      'error schema/required manifest.yaml:9:34 spec.jobTemplate.spec.podFailurePolicy.rules[0].action is missing, but a CronJob needs it.',
    ],
    [
      `apiVersion: batch/v1
kind: Job
metadata: {name: unload}
spec:
  completionMode: Indexed
  backoffLimitPerIndex: 1
  podFailurePolicy:
    rules: [{action: FailIndex, onExitCodes: {containerName: crane, operator: In, values: [1]}}]
`,
      'error schema/required manifest.yaml:4:1 spec.template is missing, but a Job needs it.',
      'error api/pod-failure-policy manifest.yaml:8:62 spec.podFailurePolicy.rules[0].onExitCodes.containerName is "crane", but the pod has no such container.',
    ],
    [
      {
        files: {
          'a.yaml': `apiVersion: batch/v1
kind: CronJob
metadata: {name: tide-table}
spec:
  schedule: "*/15 2-4 1,15 jan-jun 1-5"
  jobTemplate:
    spec:
      completions: 2
      podFailurePolicy: {rules: [{action: Count, onPodConditions: [{type: DisruptionTarget}]}]}
      template: {spec: {restartPolicy: Never, containers: [{name: tides, image: example.com/tides:1}]}}
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/pod-failure-policy a.yaml:9:68 spec.jobTemplate.spec.podFailurePolicy.rules[0].onPodConditions[0].status is missing, but only a Job gives it a default.',
    ],
    [
      `apiVersion: batch/v1
kind: Job
metadata: {name: unload}
spec:
  completionMode: Indexed
  backoffLimitPerIndex: 1
  podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {operator: In, values: [0]}}]}
  template: {spec: {restartPolicy: Never, containers: [{name: crane, image: example.com/crane:1}]}}
`,
      'error api/pod-failure-policy manifest.yaml:7:87 spec.podFailurePolicy.rules[0].onExitCodes.values[0] is 0, but that is no failure.',
    ],
    [
      `apiVersion: batch/v1
kind: Job
metadata: {name: unload}
spec:
  podReplacementPolicy: TerminatingOrFailed
  podFailurePolicy: {}
  template: {spec: {restartPolicy: Never, containers: [{name: crane, image: example.com/crane:1}]}}
`,
      'error api/pod-failure-policy manifest.yaml:5:25 spec.podReplacementPolicy is "TerminatingOrFailed", but podFailurePolicy needs Failed.',
    ],
  ],
});
