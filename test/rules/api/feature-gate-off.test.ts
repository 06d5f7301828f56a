import { testRule } from '../../support/rule-tester.ts';

await testRule('api/feature-gate-off', {
  example: [
    'warning api/feature-gate-off pod.yaml:6:3 spec.hostUsers needs the feature gate UserNamespacesSupport, which Kubernetes 1.32 keeps off.',
  ],
});
