import { testRule } from '../../support/rule-tester.ts';

await testRule('api/admission-rule', {
  example: [
    'error api/admission-rule manifest.yaml:9:25 webhooks[0].rules[0].operations[0] is "*", but a wildcard must be the only entry.',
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
  clientConfig: {url: https://example.com/check}
  rules: [{apiGroups: [""], apiVersions: [null], resources: [pods]}]
`,
      'error schema/required manifest.yaml:9:11 webhooks[0].rules[0].operations is missing, but a ValidatingWebhookConfiguration needs it.',
      'error api/admission-rule manifest.yaml:9:43 webhooks[0].rules[0].apiVersions[0] is "", but must not be empty.',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: stamps}
webhooks:
- name: stamps.example.com
  admissionReviewVersions: [v1]
  sideEffects: NoneOnDryRun
  clientConfig: {url: https://stamps.example.com:8443/stamp}
  rules: [{operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: ["*/*", "*/*"]}]
`,
      'error api/admission-rule manifest.yaml:9:84 webhooks[0].rules[0].resources[0] is "*/*", but that must be the only entry.',
      'error api/admission-rule manifest.yaml:9:91 webhooks[0].rules[0].resources[1] is "*/*", but that must be the only entry.',
    ],
    [
      `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: customs}
webhooks:
- name: customs.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {name: customs, namespace: harbour}}
  rules: [{operations: ["*"], apiGroups: ["*"], apiVersions: ["*"], resources: ["*/scale", "*/scale"]}]
`,
      'error api/admission-rule manifest.yaml:9:92 webhooks[0].rules[0].resources[1] is "*/scale", but "*/scale" covers it.',
    ],
    [
      {
        files: {
          '123/object.yaml': `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: demo}
webhooks:
- name: check.example.com
  sideEffects: None
  admissionReviewVersions: [v1]
  clientConfig: {url: https://example.com/check}
  rules: [{operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: ["*", pods]}]
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/admission-rule 123/object.yaml:9:87 webhooks[0].rules[0].resources[1] is "pods", but "*" covers it.',
    ],
  ],
});
