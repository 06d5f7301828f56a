import { testRule } from '../../support/rule-tester.ts';

await testRule('api/volume-not-found', {
  example: [
    'error api/volume-not-found manifest.yaml:9:27 spec.containers[0].volumeMounts[0].name is "date", but the pod has no such volume.',
  ],
});
