import { testRule } from '../../support/rule-tester.ts';

await testRule('service/node-port-self-clash', {
  example: [
    'error service/node-port-self-clash manifests/web.yaml:6:32 OpenShift 4.7 creates this Service twice, so node port 30080 collides with itself.',
  ],
});
