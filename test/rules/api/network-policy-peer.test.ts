import { testRule } from '../../support/rule-tester.ts';

await testRule('api/network-policy-peer', {
  example: [
    'error api/network-policy-peer manifest.yaml:4:82 spec.ingress[0].from[0].ipBlock.except[0] is "10.1.0.0/24", but must be a smaller range inside "10.0.0.0/16".',
  ],
});
