import { testRule } from '../../support/rule-tester.ts';

await testRule('api/label-syntax', {
  example: [
    'error api/label-syntax manifest.yaml:3:39 metadata.labels.team is "web shop", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
  ],
  invalid: [
    [
      `apiVersion: v1
kind: Service
metadata: {name: ledger}
spec: {clusterIP: None, selector: {-app: ledger}}
`,
      'error api/label-syntax manifest.yaml:4:36 A key of spec.selector is "-app", but must have only letters, digits, "-", "_" and ".", and start and end with a letter or digit.',
    ],
  ],
});
