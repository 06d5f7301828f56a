import { testRule } from '../../support/rule-tester.ts';

await testRule('admission/no-scc-admits', {
  example: [
    'warning admission/no-scc-admits web.yaml:9:36 Deployment shop/web asks for user 1001, which "restricted-v2" does not allow, and its service account has no constraint that does.',
  ],
});
