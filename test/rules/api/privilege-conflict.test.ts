import { testRule } from '../../support/rule-tester.ts';

await testRule('api/privilege-conflict', {
  example: [
    'error api/privilege-conflict manifest.yaml:8:67 spec.containers[0].securityContext.allowPrivilegeEscalation is false, but the container is privileged.',
  ],
});
