import { testRule } from '../../support/rule-tester.ts';

await testRule('admission/pod-security-refuses', {
  example: [
    'warning admission/pod-security-refuses manifest.yaml:13:16 DaemonSet shop/agent asks for hostPID, but its namespace enforces the level baseline.',
  ],
});
