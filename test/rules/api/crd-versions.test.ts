import { widgetCrd } from '../../../src/rule-api/example-builders/crds.ts';
import { many } from '../../support/lists.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-versions', {
  example: [
    'error api/crd-versions manifest.yaml:8:3 spec.versions has 0 versions with storage: true, but needs exactly one.',
  ],
  invalid: [
    [
      widgetCrd(
        `{type: object, properties: {${many(9, (n) => `f${n}: {type: string}`)}}}`,
        `selectableFields: [${many(9, (n) => `{jsonPath: .spec.f${n}}`)}]`,
      ),
      'error api/crd-versions manifest.yaml:12:5 spec.versions[0].selectableFields has 9 entries, but can have at most 8.',
    ],
    [
      widgetCrd(
        '{type: object, properties: {a: {type: string}}}',
        'selectableFields: [{jsonPath: .spec.a}, {jsonPath: .spec.a}]',
      ),
      'error api/crd-versions manifest.yaml:12:56 spec.versions[0].selectableFields[1].jsonPath repeats the value ".spec.a" of spec.versions[0].selectableFields[0].jsonPath.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions: [null]
`,
      'error api/crd-versions manifest.yaml:8:3 spec.versions has 0 versions with storage: true, but needs exactly one.',
      'error api/crd-versions manifest.yaml:8:14 spec.versions[0].name is missing, but each version needs a name.',
      'error api/crd-versions manifest.yaml:8:14 spec.versions[0].schema.openAPIV3Schema is missing, but each version needs a schema.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions: [{name: "1.0", storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-versions manifest.yaml:8:21 spec.versions[0].name is "1.0", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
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
    deprecationWarning: old
    schema: {openAPIV3Schema: {type: object}}
`,
      'error api/crd-versions manifest.yaml:11:25 spec.versions[0].deprecationWarning cannot be set without deprecated: true.',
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
  - {name: v1, storage: true, selectableFields: [{}], schema: {openAPIV3Schema: {type: object}}}
`,
      'error api/crd-versions manifest.yaml:9:50 spec.versions[0].selectableFields[0].jsonPath is not set, but must lead by dots to a string, an integer or a boolean outside metadata.',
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
  - {name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}
  - {name: v1, schema: {openAPIV3Schema: {type: object}}}
`,
      'error api/crd-versions manifest.yaml:10:12 spec.versions[1].name repeats the value "v1" of spec.versions[0].name.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: lighthouses.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Lighthouse, plural: lighthouses}
  versions:
  - {name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}, deprecationWarning: ""}
`,
      'error api/crd-versions manifest.yaml:9:94 spec.versions[0].deprecationWarning is "", but must be one line of printable text.',
    ],
  ],
});
