import { testRule } from '../../support/rule-tester.ts';

await testRule('api/request-and-limit', {
  example: [
    'error api/request-and-limit manifest.yaml:8:33 spec.containers[0].resources.requests.cpu is "1", but must not be above its limit of "500m".',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1, resources: {requests: {example.com/radar: 1}}}]
`,
      'error api/request-and-limit manifest.yaml:6:100 template.spec.containers[0].resources.requests["example.com/radar"] needs an equal limit, since this resource cannot be overcommitted.',
    ],
  ],
});
