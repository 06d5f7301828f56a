import { widgetCrd } from '../../../src/rule-api/example-builders/crds.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-not-structural', {
  example: [
    'error api/crd-not-structural manifest.yaml:16:45 spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.type is missing, but each field and item needs a type.',
  ],
  invalid: [
    [
      widgetCrd('{x-kubernetes-int-or-string: true, x-kubernetes-preserve-unknown-fields: true}'),
      'error api/crd-not-structural manifest.yaml:16:90 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-preserve-unknown-fields cannot be set on an int-or-string.',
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
    schema: {openAPIV3Schema: {type: object, properties: {spec: {type: array}}}}
`,
      'error api/crd-not-structural manifest.yaml:11:59 spec.versions[0].schema.openAPIV3Schema.properties.spec.items must give the schema of the items of this list.',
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
      openAPIV3Schema: {type: object, properties: {spec: {type: string, oneOf: [{description: a}]}}}
`,
      'error api/crd-not-structural manifest.yaml:12:95 spec.versions[0].schema.openAPIV3Schema.properties.spec.oneOf[0].description cannot be set inside allOf, anyOf, oneOf or not.',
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
      openAPIV3Schema: {type: object, properties: {spec: {type: object, not: {properties: {metadata: {}}}}}}
`,
      'error api/crd-not-structural manifest.yaml:12:92 spec.versions[0].schema.openAPIV3Schema.properties.spec.not.properties.metadata cannot be set inside allOf, anyOf, oneOf or not.',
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
      openAPIV3Schema: {type: object, properties: {spec: {type: object, x-kubernetes-embedded-resource: true}}}
`,
      'error api/crd-not-structural manifest.yaml:12:105 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-embedded-resource needs properties or x-kubernetes-preserve-unknown-fields beside it.',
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
    schema: {openAPIV3Schema: {type: object, properties: {kind: {type: integer}}}}
`,
      'error api/crd-not-structural manifest.yaml:11:72 spec.versions[0].schema.openAPIV3Schema.properties.kind.type is "integer", but must be string.',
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
    schema: {openAPIV3Schema: {type: object, additionalProperties: true}}
`,
      'error api/crd-not-structural manifest.yaml:11:68 spec.versions[0].schema.openAPIV3Schema.additionalProperties cannot be set on a whole resource.',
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
    schema: {openAPIV3Schema: {type: object, properties: {metadata: {type: object, description: a}}}}
`,
      'error api/crd-not-structural manifest.yaml:11:97 spec.versions[0].schema.openAPIV3Schema.properties.metadata.description cannot be set there: of metadata, a schema may only limit name and generateName.',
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
    schema: {openAPIV3Schema: {type: object, anyOf: [{properties: {other: {}}}]}}
`,
      'error api/crd-not-structural manifest.yaml:11:68 spec.versions[0].schema.openAPIV3Schema.anyOf[0].properties.other is described only inside allOf, anyOf, oneOf or not, but must be described outside too.',
    ],
    [
      {
        files: {
          'manifests/crd.yaml': `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Widget, plural: widgets}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: Bad_x}}}]
`,
        },
      },
      'error api/crd-not-structural manifests/crd.yaml:8:73 spec.versions[0].schema.openAPIV3Schema.type is "Bad_x", but a resource is an object.',
      'error api/crd-unsupported-keyword manifests/crd.yaml:8:73 spec.versions[0].schema.openAPIV3Schema.type is "Bad_x", but must be "object", "array", "string", "integer", "number" or "boolean".',
    ],
  ],
});
