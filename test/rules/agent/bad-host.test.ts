import { testRule } from '../../support/rule-tester.ts';

await testRule('agent/bad-host', {
  example: [
    'error agent/bad-host agent-config.yaml:4:77 hosts[0].role is "control-plane", but it must be "master", "worker" or "arbiter".',
  ],
});
