import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/agent-bad-replicas', {
  example: [
    'error install-config/agent-bad-replicas install-config.yaml:6:26 controlPlane.replicas is 7, but it must be 1, 2, 3, 4 or 5 for the agent-based installer.',
  ],
});
