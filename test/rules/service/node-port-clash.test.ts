import { testRule } from '../../support/rule-tester.ts';

await testRule('service/node-port-clash', {
  example: [
    'error service/node-port-clash web.yaml:6:32 Node port 30080 of Service default/web is also taken by Service default/api.',
  ],
});
