import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-replicas', {
  example: [
    'error install-config/bad-replicas install-config.yaml:6:26 controlPlane.replicas is 0, but it must be at least 1.',
  ],
});
