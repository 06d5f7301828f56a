import { testRule } from '../../support/rule-tester.ts';

await testRule('schema/unserved-version', {
  example: [
    'error schema/unserved-version manifest.yaml:1:13 OpenShift 4.21 does not serve PodDisruptionBudget in policy/v1beta1: it was removed in Kubernetes 1.25.',
  ],
});
