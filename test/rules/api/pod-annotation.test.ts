import { testRule } from '../../support/rule-tester.ts';

await testRule('api/pod-annotation', {
  example: [
    'error api/pod-annotation manifest.yaml:3:82 metadata.annotations["controller.kubernetes.io/pod-deletion-cost"] is "low", but must be a 32-bit integer.',
  ],
});
