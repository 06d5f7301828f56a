import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/rendezvous-unreachable', {
  example: [
    'warning agent/rendezvous-unreachable agent-config.yaml:3:15 rendezvousIP is "10.0.0.10", which is not in the machine network "192.0.2.0/24".',
  ],
});
