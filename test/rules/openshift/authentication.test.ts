import { config } from '../../../rules/openshift/support/examples.ts';
import { testRule } from '../../support/rule-tester.ts';

const oidc = (expression) =>
  config(
    'Authentication',
    `type: OIDC, oidcProviders: [{name: sso, issuer: {issuerURL: "https://sso.example.com", audiences: [a]}, claimMappings: {username: {claim: sub}, uid: {expression: "${expression}"}}}]`,
  );

await testRule('openshift/authentication', {
  example: [
    'error openshift/authentication manifest.yaml:4:20 spec.webhookTokenAuthenticator cannot be set with the type "OIDC".',
  ],
  invalid: [
    [
      config('Authentication', 'oauthMetadata: {name: Metadata}'),
      'error openshift/authentication manifest.yaml:4:30 spec.oauthMetadata.name is "Metadata", but must have only lower-case letters, digits, "-" and ".", with a letter or digit at each end and beside each dot.',
    ],
    [
      oidc('claims.'),
      'error openshift/authentication manifest.yaml:4:170 spec.oidcProviders[0].claimMappings.uid.expression is "claims.", but must be a CEL expression.',
    ],
  ],
  valid: [oidc('claims.sub')],
});
