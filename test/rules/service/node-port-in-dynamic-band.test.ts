import { testRule } from '../../support/rule-tester.ts';

await testRule('service/node-port-in-dynamic-band', {
  example: [
    'note service/node-port-in-dynamic-band manifest.yaml:6:32 Node port 31313 is outside 30000-30085, so another Service may draw it at random first.',
  ],
});
