import { testRule } from '../../support/rule-tester.ts';

await testRule('api/secret-type', {
  example: ['error api/secret-type manifest.yaml:4:7 type is "kubernetes.io/tls", but the data has no tls.key.'],
  invalid: [
    [
      `apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
`,
      'error api/object-name manifest.yaml:1:1 metadata.name is missing, but every object needs a name or a generateName.',
      'error api/secret-type manifest.yaml:1:1 metadata.annotations["kubernetes.io/service-account.name"] is missing, but this type needs it.',
    ],
    [
      `apiVersion: v1
kind: Secret
metadata: {name: charts}
type: kubernetes.io/ssh-auth
`,
      'error api/secret-type manifest.yaml:1:1 stringData.ssh-privatekey is missing, but this type needs it.',
    ],
    [
      `apiVersion: v1
kind: Secret
metadata: {name: demo}
type: kubernetes.io/dockerconfigjson
stringData: {.dockerconfigjson: hunter2222}
`,
      'error api/secret-type manifest.yaml:5:33 stringData[".dockerconfigjson"] does not hold a JSON object.',
    ],
  ],
});
