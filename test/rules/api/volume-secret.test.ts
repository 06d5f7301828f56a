import { withSpec } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-secret', {
  example: [
    'error api/volume-secret manifest.yaml:6:57 spec.volumes[0].csi.nodePublishSecretRef.name is missing, but the reference needs it.',
  ],
  invalid: [
    [
      withSpec(
        'v1',
        'PersistentVolume',
      )('accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, cinder: {volumeID: a, secretRef: {name: a}}'),
      'error api/volume-secret manifest.yaml:4:86 spec.cinder.secretRef.namespace is missing, but the reference needs it.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolume
metadata: {name: iscsi-1}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  iscsi: {targetPortal: 10.0.0.7, iqn: iqn.2024-01.com.example:hold, secretRef: {}}
`,
      'error api/volume-secret manifest.yaml:7:70 spec.iscsi.secretRef.name is missing, but the reference needs it.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolume
metadata: {name: csi-1}
spec:
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteMany]
  csi: {driver: csi.example.com, nodePublishSecretRef: {name: keys}}
`,
      'error schema/required manifest.yaml:7:3 spec.csi.volumeHandle is missing, but a PersistentVolume needs it.',
      'error api/volume-secret manifest.yaml:7:34 spec.csi.nodePublishSecretRef.namespace is missing, but the reference needs it.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolume
metadata: {name: csi-1}
spec:
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteMany]
  csi:
    driver: csi.example.com
    volumeHandle: vol-1
    controllerExpandSecretRef: {name: Keys, namespace: harbour}
`,
      'error api/volume-secret manifest.yaml:10:39 spec.csi.controllerExpandSecretRef.name is "Keys", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolume
metadata: {name: csi-1}
spec:
  capacity: {storage: 1Ti}
  accessModes: [ReadWriteMany]
  csi:
    driver: csi.example.com
    volumeHandle: vol-1
    controllerExpandSecretRef: {name: keys, namespace: .harbour}
`,
      'error api/volume-secret manifest.yaml:10:56 spec.csi.controllerExpandSecretRef.namespace is ".harbour", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1}]
    volumes: [{name: csi, csi: {driver: csi.example.com, nodePublishSecretRef: {name: "keys "}}}]
`,
      'error api/volume-secret manifest.yaml:7:87 template.spec.volumes[0].csi.nodePublishSecretRef.name is "keys ", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
  ],
});
