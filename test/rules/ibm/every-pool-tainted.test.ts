import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/every-pool-tainted', {
  example: [
    'warning ibm/every-pool-tainted main.tf:6:14 Every worker pool of ibm_container_vpc_cluster.main is tainted, so routers and webhook pods cannot start or move.',
  ],
});
