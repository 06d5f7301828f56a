import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/wait-till-wrong-case', {
  example: [
    'warning ibm/wait-till-wrong-case main.tf:3:15 wait_till is "ingressready", but a classic cluster waits for ingress only on the exact spelling IngressReady.',
  ],
});
