import { testRule } from '../../support/rule-tester.ts';

await testRule('api/webhook-identity', {
  example: ['error api/webhook-identity manifest.yaml:7:3 webhooks[0].admissionReviewVersions needs v1 or v1beta1.'],
  invalid: [
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: demo}
webhooks: [{name: Bad_x, sideEffects: None, clientConfig: {url: https://example.com/check}}]
`,
      'error schema/required manifest.yaml:4:12 webhooks[0].admissionReviewVersions is missing, but a ValidatingWebhookConfiguration needs it.',
      'error api/webhook-identity manifest.yaml:4:19 webhooks[0].name is "Bad_x", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: demo}
webhooks:
- name: check.example.com
  sideEffects: None
  admissionReviewVersions: [Bad_x]
  clientConfig: {url: https://example.com/check}
`,
      'error api/webhook-identity manifest.yaml:7:29 webhooks[0].admissionReviewVersions[0] is "Bad_x", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
  ],
});
