import { testRule } from '../../support/rule-tester.ts';

await testRule('api/pod-security-label', {
  example: [
    'warning api/pod-security-label manifest.yaml:3:69 metadata.labels["pod-security.kubernetes.io/enforce"] is "strict", but must be "privileged", "baseline" or "restricted".',
  ],
});
