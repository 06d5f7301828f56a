import { testRule } from '../../support/rule-tester.ts';

await testRule('api/endpoints-incomplete', {
  example: ['error api/endpoints-incomplete manifest.yaml:4:11 subsets[0] needs addresses or notReadyAddresses.'],
});
