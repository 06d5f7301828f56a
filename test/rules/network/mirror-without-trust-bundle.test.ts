import { testRule } from '../../support/rule-tester.ts';

await testRule('network/mirror-without-trust-bundle', {
  example: [
    'warning network/mirror-without-trust-bundle install-config.yaml:6:54 imageDigestSources[0].mirrors[0] is on the private registry "example.com", but there is no additionalTrustBundle.',
  ],
});
