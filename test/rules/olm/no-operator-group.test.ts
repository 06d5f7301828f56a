import { testRule } from '../../support/rule-tester.ts';

await testRule('olm/no-operator-group', {
  example: [
    'warning olm/no-operator-group manifest.yaml:7:35 Subscription demo/demo needs an OperatorGroup, but no manifest puts one in "demo".',
  ],
});
