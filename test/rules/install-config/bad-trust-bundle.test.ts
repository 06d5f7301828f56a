import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-trust-bundle', {
  example: ['error install-config/bad-trust-bundle install-config.yaml:6:1 additionalTrustBundle holds no PEM block.'],
});
