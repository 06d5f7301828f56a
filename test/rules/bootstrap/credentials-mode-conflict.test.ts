import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/credentials-mode-conflict', {
  example: [
    'error bootstrap/credentials-mode-conflict manifests/disable.yaml:4:18 This disables the credential operator, but credentialsMode is Mint.',
  ],
});
