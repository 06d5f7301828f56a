import { testRule } from '../../support/rule-tester.ts';

await testRule('api/image-whitespace', {
  example: [
    'error api/image-whitespace manifest.yaml:4:40 spec.containers[0].image is "example.com/app:1 ", but must not start or end with white space.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: ReplicationController
metadata: {name: barge}
spec:
  template:
    metadata: {labels: {app: barge}}
    spec: {containers: [{name: barge, image: "example.com/barge:1 "}]}
`,
      'warning api/image-whitespace manifest.yaml:7:46 spec.template.spec.containers[0].image is "example.com/barge:1 ", but must not start or end with white space.',
    ],
  ],
});
