import { testRule } from '../../support/rule-tester.ts';

await testRule('api/storage-size', {
  example: [
    'error api/storage-size manifest.yaml:6:35 spec.resources.requests.storage is "0", but must be above zero.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: demo}
spec: {}
`,
      'error api/storage-size manifest.yaml:4:1 spec.resources.requests.storage is missing, but the size has no default.',
      'error schema/required manifest.yaml:4:1 spec.accessModes is missing, but a PersistentVolumeClaim needs it.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolume
metadata: {name: host-1}
spec: {capacity: {storag: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /srv-}}
`,
      'error api/storage-size manifest.yaml:4:19 A key of spec.capacity is "storag", but must be "storage".',
    ],
  ],
});
