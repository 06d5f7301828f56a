import { testRule } from '../../support/rule-tester.ts';

await testRule('api/crd-cel-cost', {
  example: [
    'error api/crd-cel-cost manifest.yaml:16:89 spec.versions[0].schema.openAPIV3Schema.properties.spec.x-kubernetes-validations[0].rule may cost more than the server allows one rule (10000000 units).',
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
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: array
            maxItems: 31
            items:
              type: string
              x-kubernetes-validations:
              - {rule: self.matches('^a+$')}
              - {rule: self.matches('^a+$')}
              - {rule: self.matches('^a+$')}
              - {rule: self.matches('^a+$')}
              - {rule: self.matches('^a+$')}
              - {rule: self.matches('^a+$')}
              - {rule: self.matches('^a+$')}
              - {rule: self.matches('^a+$')}
              - {rule: self.matches('^a+$')}
              - {rule: self.matches('^a+$')}
              - {rule: self.matches('^a+$')}
`,
      'error api/crd-cel-cost manifest.yaml:31:24 spec.versions[0].schema.openAPIV3Schema.properties.spec.items.x-kubernetes-validations[10].rule takes the rules of this schema past the cost that the server allows them together (100000000 units).',
    ],
  ],
});
