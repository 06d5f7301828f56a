import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/bad-address', {
  example: [
    'error agent/bad-address agent-config.yaml:3:15 rendezvousIP is "10.0.0.10/16", but it must be an IP address, with no prefix.',
  ],
});
