import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-unsupported-keyword', {
  example: [
    'error api/crd-unsupported-keyword manifest.yaml:16:67 spec.versions[0].schema.openAPIV3Schema.properties.spec.uniqueItems is not supported in a CRD.',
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
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: int}}}}
`,
      'error api/crd-unsupported-keyword manifest.yaml:11:72 spec.versions[0].schema.openAPIV3Schema.properties.spec.type is "int", but must be "object", "array", "string", "integer", "number" or "boolean".',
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
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: string, pattern: "[a"}}}}
`,
      'error api/crd-unsupported-keyword manifest.yaml:11:89 spec.versions[0].schema.openAPIV3Schema.properties.spec.pattern is not a regular expression that Go can read.',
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
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: array, items: [{}]}}}}
`,
      'error api/crd-unsupported-keyword manifest.yaml:11:79 spec.versions[0].schema.openAPIV3Schema.properties.spec.items is a list, but must be one schema.',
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
    schema:
      openAPIV3Schema:
        type: object
        properties: {spec: {type: object, x-kubernetes-preserve-unknown-fields: false}}
`,
      'error api/crd-unsupported-keyword manifest.yaml:14:81 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-preserve-unknown-fields is false, but must be true or left out.',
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
    schema:
      openAPIV3Schema:
        type: object
        properties: {spec: {type: object, properties: {a: {type: string}}, additionalProperties: false}}
`,
      'error api/crd-unsupported-keyword manifest.yaml:14:98 spec.versions[0].schema.openAPIV3Schema.properties.spec.additionalProperties cannot be set together with properties.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: lighthouses.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Lighthouse, plural: lighthouses}
  preserveUnknownFields: true
`,
      'error schema/required manifest.yaml:4:1 spec.versions is missing, but a CustomResourceDefinition needs it.',
      'error api/crd-unsupported-keyword manifest.yaml:8:26 spec.preserveUnknownFields cannot be true.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object, nullable: true}}}]
`,
      'error api/crd-unsupported-keyword manifest.yaml:8:91 spec.versions[0].schema.openAPIV3Schema.nullable cannot be set at the top of a schema.',
    ],
  ],
});
