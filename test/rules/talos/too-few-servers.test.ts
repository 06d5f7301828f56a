import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/too-few-servers', {
  example: [
    'warning talos/too-few-servers cluster.yaml:21:13 TalosControlPlane lab wants 3 machines, but its class offers 1 of the listed Servers.',
  ],
});
