import { podWithVolume } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-source', {
  example: [
    'error api/volume-source manifest.yaml:6:71 spec.volumes[0].iscsi.iqn is "storage", but must be an iSCSI name such as iqn.2024-01.com.example:storage.',
  ],
  invalid: [
    [
      podWithVolume(
        "iscsi: {targetPortal: 10.0.0.5, lun: 0, iqn: 'iqn.2024-01.com.example:storage', chapAuthSession: true}",
      ),
      'error api/volume-source manifest.yaml:6:26 spec.volumes[0].iscsi.secretRef is missing, but CHAP needs it.',
    ],
    [
      podWithVolume('fc: {targetWWNs: [a]}'),
      'error api/volume-source manifest.yaml:6:26 spec.volumes[0].fc.lun is missing, but targetWWNs needs it.',
    ],
    [
      podWithVolume('flexVolume: {driver: example.com/a, options: {kubernetes.io/a: b}}'),
      'error api/volume-source manifest.yaml:6:72 A key of spec.volumes[0].flexVolume.options is "kubernetes.io/a", but must not be under kubernetes.io or k8s.io.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolume
metadata: {name: iscsi-1}
spec:
  capacity: {storage: 10Gi}
  accessModes: [ReadWriteOnce]
  iscsi: {targetPortal: 10.0.0.7, iqn: iqn.2024-01.com.example:hold, initiatorName: ""}
`,
      'error api/volume-source manifest.yaml:7:85 spec.iscsi.initiatorName is "", but must be an iSCSI name such as iqn.2024-01.com.example:storage.',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1}]
    volumes: [{name: disk, azureDisk: {diskName: hold, diskURI: /subscriptions/a/disks/hold}}]
`,
      'error api/volume-source manifest.yaml:7:65 template.spec.volumes[0].azureDisk.diskURI is "/subscriptions/a/disks/hold", but must start with "https://" for this kind of disk.',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1}]
    volumes: [{name: flocker, flocker: {}}]
`,
      'error api/volume-source manifest.yaml:7:31 template.spec.volumes[0].flocker needs datasetName or datasetUUID.',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec: {containers: [{name: hold, image: example.com/hold:1}], volumes: [{name: fc, fc: {}}]}
`,
      'error api/volume-source manifest.yaml:5:86 template.spec.volumes[0].fc needs targetWWNs or wwids.',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1}]
    volumes: [{name: fc, fc: {targetWWNs: [500a0982991b8dc5], lun: 3601}}]
`,
      'error api/volume-source manifest.yaml:7:68 template.spec.volumes[0].fc.lun is 3601, but must be from 0 to 255.',
    ],
    [
      `apiVersion: v1
kind: PodTemplate
metadata: {name: cargo}
template:
  spec:
    containers: [{name: hold, image: example.com/hold:1}]
    volumes:
    - name: iscsixxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      iscsi:
        targetPortal: 10.0.0.7:3260
        iqn: iqn.2024-01.com.example:hold
        initiatorName: eui.02004567A425678D
        secretRef: {}
`,
      'error api/name-syntax manifest.yaml:8:13 template.spec.volumes[0].name is "iscsixxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", but must be at most 63 characters long.',
      'error api/volume-source manifest.yaml:10:23 template.spec.volumes[0].iscsi.targetPortal is "10.0.0.7:3260", but with an initiatorName, it and the volume\'s name must fit in 63 characters.',
    ],
  ],
});
