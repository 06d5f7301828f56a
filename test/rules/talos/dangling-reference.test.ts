import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/dangling-reference', {
  example: [
    'warning talos/dangling-reference cluster.yaml:23:62 TalosControlPlane lab names MetalMachineTemplate "lab-cp", which is not among these files.',
  ],
});
