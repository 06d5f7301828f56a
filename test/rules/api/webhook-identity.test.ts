import { testRule } from '../../support/rule-tester.ts';

await testRule('api/webhook-identity', {
  example: ['error api/webhook-identity manifest.yaml:7:3 webhooks[0].admissionReviewVersions needs v1 or v1beta1.'],
});
