import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-names', {
  example: [
    'error api/crd-names manifest.yaml:3:18 metadata.name is "widgets.example.com", but must be the plural and the group, "widget.example.com".',
  ],
  invalid: [
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Bad_x}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error schema/required manifest.yaml:7:3 spec.names.plural is missing, but a CustomResourceDefinition needs it.',
      'error api/crd-names manifest.yaml:7:17 spec.names.kind is "Bad_x", but must have only letters, digits and "-", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example}
spec:
  group: example
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-names manifest.yaml:5:10 spec.group is "example", but must be a domain with at least one dot.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: namespaced
  names: {plural: widgets, kind: Widget}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-names manifest.yaml:6:10 spec.scope is "namespaced", but must be "Cluster" or "Namespaced".',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: wid.gets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: wid.gets, kind: Widget}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-names manifest.yaml:7:19 spec.names.plural is "wid.gets", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.a.k8s.io}
spec:
  group: a.k8s.io
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-names manifest.yaml:3:1 metadata.annotations["api-approved.kubernetes.io"] is not set, but a group under k8s.io or kubernetes.io needs the URL of its approval there.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget, shortNames: [W]}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-names manifest.yaml:7:55 spec.names.shortNames[0] is "W", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget, listKind: Widget}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-names manifest.yaml:7:52 spec.names.listKind is "Widget", but must differ from the kind.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com, generateName: widgets-}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-names manifest.yaml:3:53 metadata.generateName is "widgets-", but must be the plural and the group, "widgets.example.com".',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-names manifest.yaml:7:3 spec.names.listKind is "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWList", but must be at most 63 characters long.',
    ],
    [
      `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: berths.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Berth, plural: berths, singular: "1e3"}
  versions: [{name: v1, storage: true, schema: {openAPIV3Schema: {type: object}}}]
`,
      'error api/crd-names manifest.yaml:7:50 spec.names.singular is "1e3", but must start with a letter.',
    ],
  ],
});
