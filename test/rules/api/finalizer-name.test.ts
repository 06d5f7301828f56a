import { testRule } from '../../support/rule-tester.ts';

await testRule('api/finalizer-name', {
  example: [
    'error api/finalizer-name manifest.yaml:3:37 metadata.finalizers[0] is "cleanup", but must have a domain, as in example.com/cleanup.',
  ],
  invalid: [
    [
      {
        files: {
          '16/object.yaml': `apiVersion: v1
kind: ConfigMap
metadata: {name: demo, finalizers: [orphan, foregroundDeletion]}
`,
        },
        options: { kubernetes: '1.29' },
      },
      'error api/finalizer-name 16/object.yaml:3:45 metadata.finalizers[1] is "foregroundDeletion", but "orphan" is there too.',
    ],
  ],
});
