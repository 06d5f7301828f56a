import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/wait-till-invalid', {
  example: [
    'error ibm/wait-till-invalid main.tf:3:15 wait_till is "IngresReady", but the provider takes MasterNodeReady, OneWorkerNodeReady, IngressReady or Normal.',
  ],
});
