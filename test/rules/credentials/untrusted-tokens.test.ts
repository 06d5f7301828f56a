import { testRule } from '../../support/rule-tester.ts';

await testRule('credentials/untrusted-tokens', {
  example: [
    'warning credentials/untrusted-tokens manifests/credentials.yaml:5:3 This Secret signs in to the cloud with a token, but tls/bound-service-account-signing-key.key is missing.',
  ],
});
