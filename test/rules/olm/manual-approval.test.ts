import { testRule } from '../../support/rule-tester.ts';

await testRule('olm/manual-approval', {
  example: [
    'warning olm/manual-approval manifests/demo.yaml:4:107 Subscription openshift-operators/demo waits for an approval that nothing in the install gives.',
  ],
});
