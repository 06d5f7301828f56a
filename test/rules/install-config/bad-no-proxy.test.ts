import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-no-proxy', {
  example: [
    'error install-config/bad-no-proxy install-config.yaml:6:57 proxy.noProxy has the item "*.example.com", which is no lower-case domain, IP address or network.',
  ],
});
