import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-arbiter', {
  example: [
    'error install-config/bad-arbiter install-config.yaml:8:26 controlPlane.replicas is 1, but it must be at least 2 beside an arbiter.',
  ],
});
