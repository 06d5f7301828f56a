import { testRule } from '../../support/rule-tester.ts';

await testRule('api/pod-resources', {
  example: [
    'error api/pod-resources manifest.yaml:9:31 spec.containers[0].resources.limits.cpu is "2", but the limit of the whole pod is "1".',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy}
spec: {resources: {claims: []}, containers: [{name: light, image: example.com/light:1}]}
`,
      'error api/pod-resources manifest.yaml:4:20 spec.resources.claims cannot be set for a whole pod.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy}
spec:
  resources: {requests: {cpu: 500m}}
  containers: [{name: light, image: example.com/light:1, resources: {limits: {cpu: 1}}}]
`,
      'error api/pod-resources manifest.yaml:5:31 spec.resources.requests.cpu is "500m", but the containers request more.',
    ],
  ],
});
