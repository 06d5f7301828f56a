import { testRule } from '../../support/rule-tester.ts';

await testRule('api/resize-policy', {
  example: [
    'error api/resize-policy manifest.yaml:9:55 spec.containers[0].resizePolicy[0].restartPolicy is "RestartContainer", but the pod\'s restartPolicy is Never.',
  ],
});
