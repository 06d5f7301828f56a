import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/rendezvous-on-worker', {
  example: [
    'error agent/rendezvous-on-worker agent-config.yaml:3:15 rendezvousIP is "10.0.0.10", the address of a host whose role is worker.',
  ],
});
