import { testRule } from '../../support/rule-tester.ts';

await testRule('api/name-syntax', {
  example: [
    'error api/name-syntax manifest.yaml:6:23 spec.serviceAccountName is "Web_Shop", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
  ],
});
