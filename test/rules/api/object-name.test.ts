import { withMetadata } from '../../../rules/api/support/examples.ts';
import { widgetWithCrd } from '../../../src/rule-api/example-builders/crds.ts';
import { testRule } from '../../support/rule-tester.ts';

await testRule('api/object-name', {
  example: [
    'error api/object-name manifest.yaml:3:18 metadata.name is "App_Config", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
  ],
  invalid: [
    [
      widgetWithCrd(
        '{type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}',
        '{apiVersion: v1, kind: Pod, metadata: {name: a/b}}',
      ),
      'error api/object-name widget.yaml:4:52 spec.metadata.name is "a/b", but must not be "." or "..", nor hold "/" or "%".',
    ],
    [
      withMetadata('generateName: a_-'),
      'error api/object-name manifest.yaml:3:26 metadata.generateName is "a_-", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      `apiVersion: v1
kind: ConfigMap
`,
      'error api/object-name manifest.yaml:1:1 metadata.name is missing, but every object needs a name or a generateName.',
    ],
    [
      `apiVersion: v1
kind: Secret
metadata: {generateName: Not valid}
data: {tls.crt: ZGVtbw==}
stringData: {tls.key: demo}
`,
      'error api/object-name manifest.yaml:3:26 metadata.generateName is "Not valid", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
  ],
});
