import { testRule } from '../../support/rule-tester.ts';

await testRule('api/network-policy-port-range', {
  example: [
    'error api/network-policy-port-range manifest.yaml:4:66 spec.ingress[0].ports[0].endPort is 80, but must be from 8000 to 65535.',
  ],
});
