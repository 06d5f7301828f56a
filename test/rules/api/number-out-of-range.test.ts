import { testRule } from '../../support/rule-tester.ts';

await testRule('api/number-out-of-range', {
  example: ['error api/number-out-of-range manifest.yaml:9:13 spec.replicas is -1, but must not be negative.'],
  invalid: [
    [
      `apiVersion: v1
kind: Service
metadata: {name: gate, generation: -1}
spec: {ports: [{port: 443}]}
`,
      'error api/number-out-of-range manifest.yaml:3:36 metadata.generation is -1, but must not be negative.',
    ],
    [
      {
        files: {
          'a.yaml': `apiVersion: flowcontrol.apiserver.k8s.io/v1
kind: PriorityLevelConfiguration
metadata: {name: harbour}
spec:
  type: Limited
  limited: {nominalConcurrencyShares: 0, limitResponse: {type: Queue, queuing: {}}}
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/number-out-of-range a.yaml:6:39 spec.limited.nominalConcurrencyShares is 0, but must be at least 1.',
    ],
  ],
});
