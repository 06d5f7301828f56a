import { testRule } from '../../support/rule-tester.ts';

await testRule('api/pod-resources', {
  example: [
    'error api/pod-resources manifest.yaml:9:31 spec.containers[0].resources.limits.cpu is "2", but the limit of the whole pod is "1".',
  ],
});
