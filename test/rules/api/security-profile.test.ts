import { testRule } from '../../support/rule-tester.ts';

await testRule('api/security-profile', {
  example: [
    'error api/security-profile manifest.yaml:8:23 spec.containers[0].securityContext.seccompProfile.localhostProfile is missing, but the type Localhost needs it.',
  ],
});
