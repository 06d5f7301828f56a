import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/agent-bad-single-node', {
  example: [
    'error install-config/agent-bad-single-node install-config.yaml:1:1 compute[0].replicas defaults to 3, but it must be 0 beside a single control-plane node.',
  ],
});
