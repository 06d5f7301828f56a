import { testRule } from '../../support/rule-tester.ts';

await testRule('olm/second-operator-group', {
  example: [
    'error olm/second-operator-group manifest.yaml:8:18 "openshift-operators" already has the OperatorGroup "global-operators", from the release.',
  ],
});
