import { testRule } from '../../support/rule-tester.ts';

await testRule('api/node-port-repeated', {
  example: ['error api/node-port-repeated manifest.yaml:8:54 This Service already uses node port 30053.'],
});
