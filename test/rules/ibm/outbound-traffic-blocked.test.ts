import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/outbound-traffic-blocked', {
  example: [
    'note ibm/outbound-traffic-blocked main.tf:1:1 ibm_container_vpc_cluster.main blocks public outbound traffic, and kubernetes_manifest.apps subscribes to OperatorHub.',
  ],
});
