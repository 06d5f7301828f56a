import { testRule } from '../../support/rule-tester.ts';

await testRule('api/sysctl', {
  example: [
    'error api/sysctl manifest.yaml:6:38 spec.securityContext.sysctls[0].name is "net.core.somaxconn", but the pod has hostNetwork.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  securityContext: {sysctls: [{name: net.core.somaxconn/}]}
  containers: [{name: web, image: example.com/ferry:2.1}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/sysctl manifest.yaml:6:38 spec.securityContext.sysctls[0].name is "net.core.somaxconn/", but must be a name such as net.core.somaxconn.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  securityContext: {sysctls: [{name: kernel.shm_rmid_forced}]}
  containers: [{name: web, image: example.com/ferry:2.1}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  hostIPC: true
`,
      'error api/sysctl manifest.yaml:6:38 spec.securityContext.sysctls[0].name is "kernel.shm_rmid_forced", but the pod has hostIPC.',
    ],
  ],
});
