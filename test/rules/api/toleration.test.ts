import { testRule } from '../../support/rule-tester.ts';

await testRule('api/toleration', {
  example: [
    'error api/toleration manifest.yaml:6:59 spec.tolerations[0].value cannot be set with the operator Exists.',
  ],
  invalid: [
    [
      `apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandbox}
handler: kata
scheduling: {tolerations: [{key: é}]}
`,
      'error api/toleration manifest.yaml:5:34 scheduling.tolerations[0].key is "é", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandbox}
scheduling: {tolerations: [{}]}
`,
      'error schema/required manifest.yaml:1:1 handler is missing, but a RuntimeClass needs it.',
      'error api/toleration manifest.yaml:4:28 scheduling.tolerations[0].operator is not set, but a toleration without a key needs Exists.',
    ],
    [
      `apiVersion: node.k8s.io/v1
kind: RuntimeClass
handler: kata
scheduling: {tolerations: [{key: sandbox, tolerationSeconds: 60}]}
`,
      'error api/object-name manifest.yaml:1:1 metadata.name is missing, but every object needs a name or a generateName.',
      'error api/toleration manifest.yaml:4:28 scheduling.tolerations[0].effect is not set, but tolerationSeconds needs NoExecute.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: buoy}
spec:
  containers: [{name: light, image: example.com/light:1}]
  tolerations: [{key: dedicated, value: "harbour "}]
`,
      'error api/toleration manifest.yaml:6:41 spec.tolerations[0].value is "harbour ", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
  ],
});
