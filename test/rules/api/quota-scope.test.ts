import { testRule } from '../../support/rule-tester.ts';

await testRule('api/quota-scope', {
  example: [
    'error api/quota-scope manifest.yaml:4:17 spec.scopes[0] is "BestEffort", but that scope cannot track "cpu".',
  ],
});
