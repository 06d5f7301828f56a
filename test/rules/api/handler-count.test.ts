import { testRule } from '../../support/rule-tester.ts';

await testRule('api/handler-count', {
  example: [
    'error api/handler-count manifest.yaml:8:21 spec.containers[0].livenessProbe.tcpSocket cannot be set together with httpGet.',
  ],
});
