import { testRule } from '../../support/rule-tester.ts';

await testRule('api/webhook-client', {
  helpers: ['webhook-client.ts'],
  example: [
    'error api/webhook-client manifest.yaml:8:23 webhooks[0].clientConfig.url is "http://example.com/<hidden>", but must start with https:// and a host.',
  ],
  invalid: [
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: demo}
webhooks:
- name: check.example.com
  sideEffects: None
  admissionReviewVersions: [v1]
  clientConfig: {}
`,
      'error api/webhook-client manifest.yaml:8:3 webhooks[0].clientConfig needs url or service.',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: customs}
webhooks:
- name: customs.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: customs, namespace: harbour, path: é}}
`,
      'error api/webhook-client manifest.yaml:8:69 webhooks[0].clientConfig.service.path is "é", but must start with "/".',
    ],
  ],
});
