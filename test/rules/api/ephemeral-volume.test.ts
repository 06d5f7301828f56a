import { podWith } from '../../../rules/api/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ephemeral-volume', {
  example: [
    'error api/ephemeral-volume manifest.yaml:6:77 spec.volumes[0].ephemeral.volumeClaimTemplate.metadata.name cannot be set in a claim template.',
  ],
  invalid: [
    [
      podWith(
        'volumes: [{name: a, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}, {name: b, persistentVolumeClaim: {claimName: demo-a}}]',
      ),
      'error api/ephemeral-volume manifest.yaml:6:182 spec.volumes[1].persistentVolumeClaim.claimName is "demo-a", but that is the claim of an ephemeral volume.',
    ],
    [
      {
        files: {
          '149/object.yaml': `apiVersion: v1
kind: Pod
metadata:
  name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
spec:
  containers: [{name: app, image: example.com/app:1}]
  volumes:
  - name: data
    ephemeral:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/ephemeral-volume 149/object.yaml:8:11 spec.volumes[0].name is "data", but with the pod\'s name it makes a claim name of over 253 characters.',
    ],
  ],
});
