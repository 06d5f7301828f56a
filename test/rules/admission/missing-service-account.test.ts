import { testRule } from '../../support/rule-tester.ts';

await testRule('admission/missing-service-account', {
  example: [
    'warning admission/missing-service-account manifests/web.yaml:9:27 Deployment shop/web runs as "web", but no manifest creates that service account.',
  ],
});
