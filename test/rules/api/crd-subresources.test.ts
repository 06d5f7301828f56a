import { widgetCrd } from '../../../src/rule-api/example-builders/crds.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-subresources', {
  example: [
    'error api/crd-subresources manifest.yaml:12:46 spec.versions[0].subresources.scale.specReplicasPath is "spec.replicas", but must start with ".spec.".',
  ],
  invalid: [
    [
      widgetCrd(
        '{type: object}',
        'subresources: {scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size, labelSelectorPath: .selector}}',
      ),
      'error api/crd-subresources manifest.yaml:12:111 spec.versions[0].subresources.scale.labelSelectorPath is ".selector", but must start with ".spec." or ".status.".',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions:
  - name: v1
    storage: true
    subresources: {status: {}}
    schema: {openAPIV3Schema: {type: object, enum: []}}
`,
      'error api/crd-subresources manifest.yaml:12:46 spec.versions[0].schema.openAPIV3Schema.enum cannot be set at the top of a schema that has the status subresource.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions:
  - name: v1
    storage: true
    subresources: {scale: {specReplicasPath: .spec.size}}
    schema: {openAPIV3Schema: {type: object}}
`,
      'error api/crd-subresources manifest.yaml:11:20 spec.versions[0].subresources.scale.statusReplicasPath is missing, but the scale subresource needs it.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions:
  - name: v1
    storage: true
    subresources: {scale: {specReplicasPath: .spec.size, statusReplicasPath: .spec.size}}
    schema: {openAPIV3Schema: {type: object}}
`,
      'error api/crd-subresources manifest.yaml:11:78 spec.versions[0].subresources.scale.statusReplicasPath is ".spec.size", but must start with ".status.".',
    ],
  ],
});
