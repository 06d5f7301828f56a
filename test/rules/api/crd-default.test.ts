import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-default', {
  example: [
    'error api/crd-default manifest.yaml:16:54 spec.versions[0].schema.openAPIV3Schema.properties.spec.default must be at least 1.',
  ],
  invalid: [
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
    schema: {openAPIV3Schema: {type: object, properties: {kind: {type: string, default: Widget}}}}
`,
      'error api/crd-default manifest.yaml:11:89 spec.versions[0].schema.openAPIV3Schema.properties.kind.default cannot be set in the apiVersion, kind or metadata of the object.',
    ],
  ],
});
