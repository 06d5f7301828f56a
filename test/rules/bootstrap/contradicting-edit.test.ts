import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/contradicting-edit', {
  example: [
    'warning bootstrap/contradicting-edit manifests/cluster-network-03-config.yml:4:24 spec.clusterNetwork is "10.132.0.0/14", but spec.clusterNetwork of the Network config is "10.128.0.0/14".',
  ],
});
