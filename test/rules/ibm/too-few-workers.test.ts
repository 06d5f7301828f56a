import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/too-few-workers', {
  example: [
    'error ibm/too-few-workers main.tf:3:18 ibm_container_vpc_cluster.main starts with 1 worker (1 a zone, in 1 zone), but OpenShift needs 2.',
  ],
});
