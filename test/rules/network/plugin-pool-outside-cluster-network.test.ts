import { testRule } from '../../support/rule-tester.ts';

await testRule('network/plugin-pool-outside-cluster-network', {
  example: [
    'error network/plugin-pool-outside-cluster-network manifests/installation.yaml:4:41 The pool "192.168.0.0/16" is not inside the cluster network, "10.128.0.0/14".',
  ],
});
