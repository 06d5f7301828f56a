import { testRule } from '../../support/rule-tester.ts';

await testRule('api/container-role', {
  example: [
    'error api/container-role manifest.yaml:6:62 spec.initContainers[0].readinessProbe cannot be set on an init container without restartPolicy: Always.',
  ],
  invalid: [
    [
      {
        files: {
          'a.yaml': `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  initContainers: [{name: proxy, image: example.com/proxy:1, restartPolicy: "Always\\n"}]
  containers: [{name: web, image: example.com/ferry:2.1}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/container-role a.yaml:6:77 spec.initContainers[0].restartPolicy is "Always\\n", but must be "Always".',
    ],
    [
      {
        files: {
          '40/object.yaml': `apiVersion: v1
kind: Pod
metadata: {name: demo}
spec: {containers: [{name: app, image: example.com/app:1}], ephemeralContainers: [{}]}
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/container-role 40/object.yaml:4:61 spec.ephemeralContainers cannot be set before the pod runs.',
    ],
    [
      {
        files: {
          '27/object.yaml': `apiVersion: v1
kind: Pod
metadata: {name: demo}
spec: {containers: [{name: app, image: example.com/app:1, restartPolicy: Never}]}
`,
        },
        options: { kubernetes: '1.30' },
      },
      'error api/container-role 27/object.yaml:4:74 spec.containers[0].restartPolicy can be set only on the pod, or on an init container.',
    ],
  ],
});
