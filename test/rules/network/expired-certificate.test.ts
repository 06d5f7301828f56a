import { testRule } from '../../support/rule-tester.ts';

await testRule('network/expired-certificate', {
  example: [
    'warning network/expired-certificate install-config.yaml:6:1 additionalTrustBundle has a certificate, its number 1, that expired on 2021-01-01.',
  ],
});
