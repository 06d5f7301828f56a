import { testRule } from '../../support/rule-tester.ts';

await testRule('api/resource-claim', {
  example: [
    'error api/resource-claim manifest.yaml:9:33 spec.containers[0].resources.claims[0].name is "card", but the pod has no such entry in resourceClaims.',
  ],
});
