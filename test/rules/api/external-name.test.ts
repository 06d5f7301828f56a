import { testRule } from '../../support/rule-tester.ts';

await testRule('api/external-name', {
  example: [
    'error api/external-name manifest.yaml:6:17 spec.externalName is "https://db.example.com", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Service
metadata: {name: demo}
spec: {type: ExternalName}
`,
      'error api/external-name manifest.yaml:4:1 spec.externalName is missing, but the type ExternalName needs it.',
    ],
  ],
});
