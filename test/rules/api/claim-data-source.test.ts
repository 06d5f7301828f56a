import { testRule } from '../../support/rule-tester.ts';

await testRule('api/claim-data-source', {
  example: [
    'error api/claim-data-source manifest.yaml:7:25 spec.dataSourceRef.kind is "VolumeSnapshot", but that needs an apiGroup.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: demo}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}, dataSourceRef: {}}
`,
      'error api/claim-data-source manifest.yaml:4:77 spec.dataSourceRef.kind is missing, but a source needs it.',
      'error api/claim-data-source manifest.yaml:4:77 spec.dataSourceRef.name is missing, but a source needs it.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: ferry-data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
  dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}
  dataSourceRef: {name: nightly}
`,
      'error api/claim-data-source manifest.yaml:7:3 spec.dataSource differs from dataSourceRef.',
      'error api/claim-data-source manifest.yaml:8:3 spec.dataSourceRef.kind is missing, but a source needs it.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: ferry-data}
spec:
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 5Gi}}
  dataSourceRef: {apiGroup: a/b/c, kind: VolumeSnapshot, name: nightly}
`,
      'error api/claim-data-source manifest.yaml:7:29 spec.dataSourceRef.apiGroup is "a/b/c", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
  ],
});
