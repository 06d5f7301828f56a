import { widgetCrd } from '../../../src/rule-api/example-builders/crds.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-cel-rule', {
  example: [
    'error api/crd-cel-rule manifest.yaml:16:103 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].rule does not compile, because it reads sise, which the schema does not define (it has size).',
  ],
  invalid: [
    [
      widgetCrd("{type: object, x-kubernetes-validations: [{rule: 'true', message: ' '}]}"),
      'error api/crd-cel-rule manifest.yaml:16:83 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].message is " ", but must not be blank.',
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
      openAPIV3Schema: {type: object, properties: {spec: {type: object, x-kubernetes-validations: [{}]}}}
`,
      'error api/crd-cel-rule manifest.yaml:12:100 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].rule is missing, but each validation needs a rule.',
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
        properties:
          spec:
            type: object
            properties: {a: {type: integer}}
            x-kubernetes-validations:
              [
                {
                    rule: self.a >

                      0
                  }
              ]
`,
      'error api/crd-cel-rule manifest.yaml:20:17 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].message is missing, but a rule of several lines needs one.',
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
        properties:
          spec:
            type: object
            properties: {a: {type: integer}}
            x-kubernetes-validations: [{rule: self.a > 0, reason: ""}]
`,
      'error api/crd-cel-rule manifest.yaml:18:67 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].reason is "", but must not be empty.',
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
        properties:
          spec:
            type: object
            properties: {a: {type: integer}}
            x-kubernetes-validations: [{rule: self.a > 0, fieldPath: .b}]
`,
      'error api/crd-cel-rule manifest.yaml:18:70 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].fieldPath is ".b", but must lead to a field of this schema, as ".name" does.',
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
        properties:
          spec:
            type: object
            properties: {a: {type: integer}}
            x-kubernetes-validations:
              [
                {
                    rule: self.a > 0,
                    message: a

                      b
                  }
              ]
`,
      'error api/crd-cel-rule manifest.yaml:22:30 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].message must be one line.',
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
        properties:
          spec:
            type: object
            properties: {a: {type: integer}}
            x-kubernetes-validations: [{rule: self.a > 0, optionalOldSelf: false}]
`,
      'error api/crd-cel-rule manifest.yaml:18:76 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].optionalOldSelf cannot be set on a rule that does not use oldSelf.',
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
        properties:
          spec:
            type: array
            maxItems: 3
            items: {type: string, x-kubernetes-validations: [{rule: self == oldSelf}]}
`,
      'error api/crd-cel-rule manifest.yaml:18:69 spec.versions[0].schema.openAPIV3Schema.properties.spec.items.x-kubernetes-validations[0].rule uses oldSelf inside a list whose x-kubernetes-list-type is not map.',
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
        properties:
          spec:
            type: array
            items: {type: integer}
            x-kubernetes-validations:
            - rule: "[self].map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).map(x, {x: x}).size() > 0"
`,
      'note api/crd-cel-rule manifest.yaml:19:21 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].rule was not checked, because its types are nested too deeply.',
    ],
  ],
});
