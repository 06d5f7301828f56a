import { widgetCrd } from '../../../src/rule-api/example-builders/crds.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-conversion', {
  example: [
    'error api/crd-conversion manifest.yaml:8:3 spec.conversion.webhook.clientConfig is missing, but the strategy Webhook needs it.',
    'error api/crd-conversion manifest.yaml:8:3 spec.conversion.webhook.conversionReviewVersions is missing, but the strategy Webhook needs it.',
  ],
  invalid: [
    [
      widgetCrd(
        '{type: object}',
        '',
        "conversion: {strategy: Webhook, webhook: {clientConfig: {url: 'https://example.com'}, conversionReviewVersions: [v1, v1, V2]}}",
      ),
      'error api/crd-conversion manifest.yaml:8:120 spec.conversion.webhook.conversionReviewVersions[1] repeats the value "v1" of spec.conversion.webhook.conversionReviewVersions[0].',
      'error api/crd-conversion manifest.yaml:8:124 spec.conversion.webhook.conversionReviewVersions[2] is "V2", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  conversion: {}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-conversion manifest.yaml:8:3 spec.conversion.strategy is "", but must be "None" or "Webhook".',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  conversion: {strategy: None, webhook: {conversionReviewVersions: [v1]}}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-conversion manifest.yaml:8:42 spec.conversion.webhook.conversionReviewVersions cannot be set unless the strategy is Webhook.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  conversion:
    strategy: Webhook
    webhook: {clientConfig: {service: {name: a}}, conversionReviewVersions: [v1]}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-conversion manifest.yaml:10:30 spec.conversion.webhook.clientConfig.service.namespace is missing, but a service needs it.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  conversion:
    strategy: Webhook
    webhook: {clientConfig: {url: https://example.com}, conversionReviewVersions: [v2]}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-conversion manifest.yaml:10:57 spec.conversion.webhook.conversionReviewVersions must include v1 or v1beta1.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  conversion:
    strategy: Webhook
    webhook:
      clientConfig: {service: {name: a, namespace: b, port: 0}}
      conversionReviewVersions: [v1]
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-conversion manifest.yaml:11:61 spec.conversion.webhook.clientConfig.service.port is 0, but must be from 1 to 65535.',
    ],
  ],
});
