import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-pool-name', {
  example: [
    'error install-config/bad-pool-name install-config.yaml:6:18 compute[0].name is "infra", but it must be "worker" or "edge".',
  ],
});
