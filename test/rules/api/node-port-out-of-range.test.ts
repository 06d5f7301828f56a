import { testRule } from '../../support/rule-tester.ts';

await testRule('api/node-port-out-of-range', {
  example: ['error api/node-port-out-of-range manifest.yaml:6:32 Node port 8080 is outside 30000-32767.'],
});
