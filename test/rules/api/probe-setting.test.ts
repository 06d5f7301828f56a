import { testRule } from '../../support/rule-tester.ts';

await testRule('api/probe-setting', {
  example: [
    'error api/probe-setting manifest.yaml:8:62 spec.containers[0].livenessProbe.successThreshold is 2, but must be 1 in a livenessProbe.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  containers:
  - name: web
    image: example.com/ferry:2.1
    readinessProbe: {tcpSocket: {port: 8080}, terminationGracePeriodSeconds: 0}
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/number-out-of-range manifest.yaml:9:78 spec.containers[0].readinessProbe.terminationGracePeriodSeconds is 0, but must be at least 1.',
      'error api/probe-setting manifest.yaml:9:78 spec.containers[0].readinessProbe.terminationGracePeriodSeconds cannot be set on a readiness probe.',
    ],
  ],
});
