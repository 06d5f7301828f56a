import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/bad-fencing', {
  example: [
    'error install-config/bad-fencing install-config.yaml:7:29 controlPlane.fencing is set, but the control plane has 3 replicas, not 2.',
  ],
});
