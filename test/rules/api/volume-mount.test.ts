import { pod } from '../../../src/rule-api/example-builders/manifests.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-mount', {
  example: [
    'error api/volume-mount manifest.yaml:9:69 spec.containers[0].volumeMounts[0].mountPropagation is "Bidirectional", but the container is not privileged.',
  ],
  invalid: [
    [
      pod(
        'volumeMounts: [{name: a, mountPath: /a}]\nvolumeDevices: [{name: a, devicePath: /dev/a}]',
        'volumes: [{name: a, persistentVolumeClaim: {claimName: a}}]',
      ),
      'error api/volume-mount manifest.yaml:10:28 spec.containers[0].volumeDevices[0].name is "a", but the container also mounts that volume.',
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
    volumeDevices: [{name: raw, devicePath: /dev/raw}]
  volumes: [{name: scratch}, {name: data}, {name: raw}]
`,
      'error api/volume-mount manifest.yaml:9:28 spec.containers[0].volumeDevices[0].name is "raw", but only a persistentVolumeClaim or ephemeral volume can be a device.',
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
    volumeMounts: [{name: data, mountPath: /data, recursiveReadOnly: IfPossible}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/volume-mount manifest.yaml:9:70 spec.containers[0].volumeMounts[0].recursiveReadOnly is "IfPossible", but that needs readOnly: true and no mountPropagation.',
    ],
    [
      `apiVersion: v1
kind: Pod
metadata: {name: ferry}
spec:
  dnsConfig: {nameservers: [10.0.0.10]}
  initContainers:
  - name: migrate
    image: example.com/migrate:3
    volumeMounts: [{name: scratch, mountPath: /work, subPathExpr: $(POD), subPath: web}]
  containers: [{name: web, image: example.com/ferry:2.1}]
  volumes:
  - {name: scratch}
  - {name: data}
  - name: raw
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
      'error api/volume-mount manifest.yaml:9:67 spec.initContainers[0].volumeMounts[0].subPathExpr cannot be set together with subPath.',
    ],
  ],
});
