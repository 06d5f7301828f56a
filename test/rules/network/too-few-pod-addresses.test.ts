import { testRule } from '../../support/rule-tester.ts';

await testRule('network/too-few-pod-addresses', {
  example: [
    'warning network/too-few-pod-addresses install-config.yaml:6:65 networking.clusterNetwork[0].hostPrefix is 28, which leaves each node addresses for 12 pods.',
  ],
});
