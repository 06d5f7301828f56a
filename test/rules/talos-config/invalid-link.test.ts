import { testRule } from '../../support/rule-tester.ts';

await testRule('talos-config/invalid-link', {
  example: [
    'error talos-config/invalid-link patch.yaml:4:24 LinkConfig.routes[0].destination is "0.0.0.0/0", but must be an address that is not all zeros.',
  ],
});
