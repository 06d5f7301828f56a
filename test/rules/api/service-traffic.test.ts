import { testRule } from '../../support/rule-tester.ts';

await testRule('api/service-traffic', {
  example: [
    'error api/service-traffic manifest.yaml:7:54 spec.sessionAffinityConfig.clientIP.timeoutSeconds is 604800, but must be from 1 to 86400.',
  ],
});
