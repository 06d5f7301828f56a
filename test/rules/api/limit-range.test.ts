import { withSpec } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/limit-range', {
  example: [
    'error api/limit-range manifest.yaml:4:65 spec.limits[0].default.cpu is "2", but must not be above the max of "1".',
  ],
  invalid: [
    [
      withSpec('v1', 'LimitRange')('limits: [{type: Pod, default: {cpu: 1}}]'),
      'error api/limit-range manifest.yaml:4:29 spec.limits[0].default cannot be set with the type Pod.',
    ],
    [
      `apiVersion: v1
kind: LimitRange
spec: {limits: [{type: PersistentVolumeClaim}]}
`,
      'error api/limit-range manifest.yaml:3:17 spec.limits[0] needs storage under min or max.',
    ],
    [
      `apiVersion: v1
kind: LimitRange
spec: {limits: [{type: "80"}]}
`,
      'error api/limit-range manifest.yaml:3:24 spec.limits[0].type is "80", but must be "Container", "Pod" or "PersistentVolumeClaim".',
    ],
    [
      `apiVersion: v1
kind: LimitRange
spec: {limits: [{type: Container, min: {cpu: 1}, max: {cpu: 2}, maxLimitRequestRatio: {cpu: 10}}]}
`,
      'error api/limit-range manifest.yaml:3:93 spec.limits[0].maxLimitRequestRatio.cpu is "10", but must not be above max divided by min.',
    ],
    [
      `apiVersion: v1
kind: LimitRange
spec: {limits: [{type: Container, maxLimitRequestRatio: {cpu: null}}]}
`,
      'error api/limit-range manifest.yaml:3:63 spec.limits[0].maxLimitRequestRatio.cpu is "0", but must be at least 1.',
    ],
  ],
});
