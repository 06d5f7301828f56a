import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/profile-without-pool', {
  example: [
    'error bootstrap/profile-without-pool manifests/demo.yaml:6:3 No pool takes the nodes that PerformanceProfile demo selects.',
  ],
});
