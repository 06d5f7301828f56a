import { testRule } from '../../support/rule-tester.ts';

await testRule('api/operating-system', {
  example: [
    'error api/operating-system manifest.yaml:9:34 spec.containers[0].securityContext.runAsUser cannot be set in a Windows pod.',
  ],
});
