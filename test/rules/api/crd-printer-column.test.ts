import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-printer-column', {
  example: [
    'error api/crd-printer-column manifest.yaml:12:51 spec.versions[0].additionalPrinterColumns[0].type is "int", but must be "integer", "number", "string", "boolean" or "date".',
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
    additionalPrinterColumns: [{type: string, jsonPath: .a}]
    schema: {openAPIV3Schema: {type: object}}
`,
      'error api/crd-printer-column manifest.yaml:11:32 spec.versions[0].additionalPrinterColumns[0].name is missing, but a column needs it.',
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
    additionalPrinterColumns: [{name: A, type: string, jsonPath: a}]
    schema: {openAPIV3Schema: {type: object}}
`,
      'error api/crd-printer-column manifest.yaml:11:66 spec.versions[0].additionalPrinterColumns[0].jsonPath is "a", but must start with a dot.',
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
    additionalPrinterColumns: [{name: A, type: string, format: name, jsonPath: .a}]
    schema: {openAPIV3Schema: {type: object}}
`,
      'error api/crd-printer-column manifest.yaml:11:64 spec.versions[0].additionalPrinterColumns[0].format is "name", but must be "int32", "int64", "float", "double", "byte", "date", "date-time" or "password".',
    ],
  ],
});
