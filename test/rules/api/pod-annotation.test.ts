import { pod } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/pod-annotation', {
  example: [
    'error api/pod-annotation manifest.yaml:3:82 metadata.annotations["controller.kubernetes.io/pod-deletion-cost"] is "low", but must be a 32-bit integer.',
  ],
  invalid: [
    [
      pod('').replace(
        'name: demo',
        'name: demo, annotations: {kubernetes.io/config.mirror: a, seccomp.security.alpha.kubernetes.io/pod: strict}',
      ),
      'error api/pod-annotation manifest.yaml:3:112 metadata.annotations["seccomp.security.alpha.kubernetes.io/pod"] is "strict", but must be runtime/default, unconfined or localhost/NAME.',
      'error api/pod-annotation manifest.yaml:4:1 spec.nodeName is missing, but a mirror pod needs it.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata:
  name: ferry
  annotations: {container.apparmor.security.beta.kubernetes.io/web: runtime/default}
`,
      'error schema/required manifest.yaml:1:1 spec is missing, but a Pod needs it.',
      'error api/pod-annotation manifest.yaml:5:17 A key of metadata.annotations is "container.apparmor.security.beta.kubernetes.io/web", but the pod has no such container.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata:
  name: ferry
  annotations: {container.apparmor.security.beta.kubernetes.io/web: runtime/default}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  containers:
  - name: web
    image: example.com/ferry:2.1
    securityContext: {appArmorProfile: {type: Localhost, localhostProfile: buoy}}
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/pod-annotation manifest.yaml:5:69 metadata.annotations["container.apparmor.security.beta.kubernetes.io/web"] is "runtime/default", but the securityContext says "localhost/buoy".',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata:
  name: ferry
  annotations: {container.apparmor.security.beta.kubernetes.io/web: runtime/default.}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  containers: [{name: web, image: example.com/ferry:2.1}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/pod-annotation manifest.yaml:5:69 metadata.annotations["container.apparmor.security.beta.kubernetes.io/web"] is "runtime/default.", but must be runtime/default, unconfined or localhost/NAME.',
    ],
  ],
});
