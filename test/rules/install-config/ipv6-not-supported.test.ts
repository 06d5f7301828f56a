import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/ipv6-not-supported', {
  example: [
    'error install-config/ipv6-not-supported install-config.yaml:6:31 networking.serviceNetwork[0] is not an IPv4 network, but platform aws has only IPv4.',
  ],
});
