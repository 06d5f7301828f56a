import { testRule } from '../../support/rule-tester.ts';

await testRule('talos/unsupported-kubernetes', {
  example: [
    'error talos/unsupported-kubernetes patch.yaml:1:28 machine.kubelet.image asks for Kubernetes 1.28, but Talos 1.12 runs 1.30 to 1.35.',
  ],
});
