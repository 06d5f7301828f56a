import { withSpec } from '../../../rules/api/support/examples.ts';
import { pod } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/resource-amount', {
  example: [
    'error api/resource-amount manifest.yaml:8:43 spec.containers[0].resources.limits["example.com/gpu"] is "0.5", but must be a whole number.',
  ],
  invalid: [
    [
      pod('resources: {limits: {hugepages-2Mi: 2Mi}}'),
      'error api/resource-amount manifest.yaml:8:5 spec.containers[0].resources has huge pages, so it needs cpu or memory too.',
    ],
    [
      withSpec('v1', 'ResourceQuota')('hard: {pods: 500m}'),
      'error api/resource-amount manifest.yaml:4:21 spec.hard.pods is "500m", but must be a whole number.',
    ],
    [
      {
        files: {
          '32/object.yaml': `apiVersion: v1
kind: Pod
metadata: {name: demo}
spec:
  containers: [{name: app, image: example.com/app:1, resources: {limits: {cpu: 1, hugepages-2Mi: 3Mi}}}]
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/resource-amount 32/object.yaml:5:98 spec.containers[0].resources.limits.hugepages-2Mi is "3Mi", but must be a whole number of pages.',
    ],
  ],
});
