import { testRule } from '../../support/rule-tester.ts';

await testRule('api/security-profile', {
  example: [
    'error api/security-profile manifest.yaml:8:23 spec.containers[0].securityContext.seccompProfile.localhostProfile is missing, but the type Localhost needs it.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  securityContext: {seccompProfile: {type: RuntimeDefault, localhostProfile: sample}}
  containers: [{name: web, image: example.com/ferry:2.1}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/security-profile manifest.yaml:6:78 spec.securityContext.seccompProfile.localhostProfile cannot be set with the type RuntimeDefault.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  containers:
  - name: web
    image: example.com/ferry:2.1
    securityContext: {seccompProfile: {type: Localhost, localhostProfile: /profiles/ferry.json}}
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Ti}}}}
`,
      'error api/security-profile manifest.yaml:9:75 spec.containers[0].securityContext.seccompProfile.localhostProfile is "/profiles/ferry.json", but must be a relative path.',
    ],
  ],
});
