import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/missing-pool-entry', {
  example: ['error ibm/missing-pool-entry main.tf:4:25 worker_pools_taints has no key "all" or "default".'],
});
