import { testRule } from '../../support/rule-tester.ts';

await testRule('api/request-and-limit', {
  example: [
    'error api/request-and-limit manifest.yaml:8:33 spec.containers[0].resources.requests.cpu is "1", but must not be above its limit of "500m".',
  ],
});
