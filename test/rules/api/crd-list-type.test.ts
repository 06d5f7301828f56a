import { widgetCrd } from '../../../src/rule-api/example-builders/crds.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-list-type', {
  example: [
    'error api/crd-list-type manifest.yaml:16:89 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-map-keys[0] is "name", but a key must be required or have a default.',
  ],
  invalid: [
    [
      widgetCrd(
        '{type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a, a], items: {type: object, required: [a], properties: {a: {type: string}}}}',
      ),
      'error api/crd-list-type manifest.yaml:16:92 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-map-keys[1] repeats the value "a" of spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-map-keys[0].',
    ],
    [
      widgetCrd(
        '{type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [a], items: {type: object, required: [a], properties: {a: {type: string, nullable: true}}}}',
      ),
      'error api/crd-list-type manifest.yaml:16:89 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-map-keys[0] is "a", but a key cannot be nullable.',
    ],
    [
      widgetCrd('{type: string, x-kubernetes-map-type: atomic}'),
      'error api/crd-list-type manifest.yaml:16:55 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-map-type cannot be set unless the type is object.',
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
      openAPIV3Schema: {type: object, properties: {spec: {type: object, x-kubernetes-map-type: map}}}
`,
      'error api/crd-list-type manifest.yaml:12:96 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-map-type is "map", but must be "atomic" or "granular".',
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
      openAPIV3Schema: {type: object, properties: {spec: {type: object, x-kubernetes-list-type: atomic}}}
`,
      'error api/crd-list-type manifest.yaml:12:97 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-type cannot be set unless the type is array.',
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
        properties: {spec: {type: array, items: {type: object}, x-kubernetes-list-type: set}}
`,
      'error api/crd-list-type manifest.yaml:14:42 spec.versions[0].schema.openAPIV3Schema.properties.spec.items.x-kubernetes-map-type is not set, but must be "atomic" for the items of a set.',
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
        properties: {spec: {type: array, items: {type: object}, x-kubernetes-list-map-keys: [a]}}
`,
      'error api/crd-list-type manifest.yaml:14:65 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-map-keys cannot be set unless x-kubernetes-list-type is map.',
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
        properties: {spec: {type: array, items: {type: string, nullable: true}, x-kubernetes-list-type: set}}
`,
      'error api/crd-list-type manifest.yaml:14:74 spec.versions[0].schema.openAPIV3Schema.properties.spec.items.nullable cannot be set in a list of type set.',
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
        properties: {spec: {type: array, x-kubernetes-list-type: map, items: {type: object}}}
`,
      'error api/crd-list-type manifest.yaml:14:22 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-map-keys is missing, but a list of type map needs keys.',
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
            x-kubernetes-list-type: map
            x-kubernetes-list-map-keys: [a]
            items: {type: string}
`,
      'error api/crd-list-type manifest.yaml:19:27 spec.versions[0].schema.openAPIV3Schema.properties.spec.items.type is "string", but the items of a list of type map must be objects.',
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
            x-kubernetes-list-type: map
            x-kubernetes-list-map-keys: [a]
            items: {type: object}
`,
      'error api/crd-list-type manifest.yaml:18:42 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-map-keys[0] is "a", but the items have no such property.',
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
            x-kubernetes-list-type: map
            x-kubernetes-list-map-keys: [a]
            items: {type: object, properties: {a: {type: object}}}
`,
      'error api/crd-list-type manifest.yaml:18:42 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-map-keys[0] is "a", but a key must be a scalar.',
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
        properties: {spec: {type: array, items: {type: string}, x-kubernetes-list-type: ""}}
`,
      'error api/crd-list-type manifest.yaml:14:89 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-list-type is "", but must be "atomic", "set" or "map".',
    ],
  ],
});
