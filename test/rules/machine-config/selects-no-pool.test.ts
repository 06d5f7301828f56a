import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/selects-no-pool', {
  example: [
    'warning machine-config/selects-no-pool manifests/demo.yaml:5:3 No pool has the labels that KubeletConfig demo selects.',
  ],
});
