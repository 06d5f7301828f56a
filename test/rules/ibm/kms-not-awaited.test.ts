import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/kms-not-awaited', {
  example: [
    'warning ibm/kms-not-awaited main.tf:3:3 ibm_container_vpc_cluster.main turns on KMS encryption, but wait_for_apply is not set.',
  ],
});
