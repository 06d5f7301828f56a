import { testRule } from '../../support/rule-tester.ts';

await testRule('api/container-env', {
  example: [
    'error api/container-env manifest.yaml:8:40 spec.containers[0].env[0].valueFrom cannot be set together with value.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Pod
metadata: {name: demo}
spec:
  containers: [{name: app, image: example.com/app:1, env: [{name: DB_PASSWORD=zq9Hunter2}]}]
`,
      'error api/container-env manifest.yaml:5:67 spec.containers[0].env[0].name is <hidden>, but must be printable ASCII without "=".',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: demo}
spec: {containers: [{name: app, image: example.com/app:1, env: [{name: NODE, valueFrom: {}}]}]}
`,
      'error api/container-env manifest.yaml:4:78 spec.containers[0].env[0].valueFrom needs fieldRef, resourceFieldRef, configMapKeyRef or secretKeyRef.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  containers: [{name: web, image: example.com/ferry:2.1, envFrom: [null]}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/container-env manifest.yaml:6:68 spec.containers[0].envFrom[0] needs configMapRef or secretRef.',
    ],
  ],
});
