import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/missing-pool-entry', {
  example: ['error ibm/missing-pool-entry main.tf:4:25 worker_pools_taints has no key "all" or "default".'],
  invalid: [
    [
      {
        files: {
          'main.tf': `module "cluster" {
  source = "terraform-ibm-modules/base-ocp-vpc/ibm"
  worker_pools = [{ pool_name = "main" }] #! missing-pool-entry
}
`,
        },
      },
      'error ibm/missing-pool-entry main.tf:3:18 worker_pools has no entry whose pool_name is "default".',
    ],
  ],
});
