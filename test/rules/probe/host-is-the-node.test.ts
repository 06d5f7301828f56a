import { testRule } from '../../support/rule-tester.ts';

await testRule('probe/host-is-the-node', {
  example: [
    'warning probe/host-is-the-node manifest.yaml:8:37 The livenessProbe asks "localhost", which is the node, since the pod is not on the host network.',
  ],
});
