import { widgetWithCrd } from '../../../src/rule-api/example-builders/crds.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/namespace-name', {
  example: [
    'error api/namespace-name manifest.yaml:3:35 metadata.namespace is "Web_Shop", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
  ],
  invalid: [
    [
      widgetWithCrd(
        '{type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}',
        '{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: A_B}}',
      ),
      'error api/namespace-name widget.yaml:4:66 spec.metadata.namespace is "A_B", but must have only lower-case letters, digits and "-", and start and end with a letter or digit.',
    ],
  ],
});
