import { testRule } from '../../support/rule-tester.ts';

await testRule('api/ip-address', {
  example: [
    'error api/ip-address manifest.yaml:6:22 spec.hostAliases[0].ip is "10.0.0.256", but must be an IP address.',
  ],
});
