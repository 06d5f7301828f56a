import { withSpec } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/persistent-volume', {
  example: ['error api/persistent-volume manifest.yaml:4:1 spec.nodeAffinity is missing, but a local volume needs it.'],
  invalid: [
    [
      withSpec(
        'v1',
        'PersistentVolume',
      )(
        'accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, hostPath: {path: /}, persistentVolumeReclaimPolicy: Recycle',
      ),
      'error api/persistent-volume manifest.yaml:4:116 spec.persistentVolumeReclaimPolicy is "Recycle", but the path is the root of the host.',
    ],
    [
      `apiVersion: v1
kind: PersistentVolume
metadata: {name: host-1}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  hostPath: {path: /srv}
  volumeAttributesClassName: gold
`,
      'error api/persistent-volume manifest.yaml:8:30 spec.volumeAttributesClassName cannot be set without csi.',
    ],
  ],
});
