import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-secret', {
  example: [
    'error api/volume-secret manifest.yaml:6:57 spec.volumes[0].csi.nodePublishSecretRef.name is missing, but the reference needs it.',
  ],
});
