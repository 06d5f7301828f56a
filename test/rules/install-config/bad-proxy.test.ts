import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-proxy', {
  example: ['error install-config/bad-proxy install-config.yaml:6:20 proxy.httpProxy is not a well-formed http URL.'],
});
