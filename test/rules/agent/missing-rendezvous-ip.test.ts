import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/missing-rendezvous-ip', {
  example: [
    'error agent/missing-rendezvous-ip agent-config.yaml:3:1 rendezvousIP is missing or empty, but no host has a static address.',
  ],
});
