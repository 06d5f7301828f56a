import { testRule } from '../../support/rule-tester.ts';

await testRule('install-config/missing-capability', {
  example: [
    'error install-config/missing-capability install-config.yaml:6:1 capabilities leaves out Ingress, which every cluster needs.',
  ],
});
