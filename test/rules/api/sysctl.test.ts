import { testRule } from '../../support/rule-tester.ts';

await testRule('api/sysctl', {
  example: [
    'error api/sysctl manifest.yaml:6:38 spec.securityContext.sysctls[0].name is "net.core.somaxconn", but the pod has hostNetwork.',
  ],
});
