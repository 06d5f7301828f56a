import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/wait-till-too-early', {
  example: [
    'warning ibm/wait-till-too-early main.tf:3:15 wait_till is "MasterNodeReady", so helm_release.apps uses the cluster before any worker or ingress exists.',
  ],
});
