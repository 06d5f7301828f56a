import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-source-count', {
  example: [
    'error api/volume-source-count manifest.yaml:6:40 spec.volumes[0].configMap cannot be set together with emptyDir.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: PersistentVolume
metadata: {name: iscsi-1}
spec: {}
`,
      'error api/storage-size manifest.yaml:4:1 spec.capacity.storage is missing, but the size has no default.',
      'error api/volume-source-count manifest.yaml:4:1 spec needs a volume source, such as csi, nfs or local.',
      'error schema/required manifest.yaml:4:1 spec.accessModes is missing, but a PersistentVolume needs it.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolume
metadata: {name: host-1}
spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /srv}, csi: {}}
`,
      'error api/volume-source-count manifest.yaml:4:88 spec.csi cannot be set together with hostPath.',
      'error schema/required manifest.yaml:4:88 spec.csi.driver is missing, but a PersistentVolume needs it.',
      'error schema/required manifest.yaml:4:88 spec.csi.volumeHandle is missing, but a PersistentVolume needs it.',
    ],
  ],
});
