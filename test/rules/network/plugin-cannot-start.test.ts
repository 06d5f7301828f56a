import { testRule } from '../../support/rule-tester.ts';

await testRule('network/plugin-cannot-start', {
  example: [
    'warning network/plugin-cannot-start manifests/operator.yaml:10:7 Deployment default/operator does not tolerate node.kubernetes.io/not-ready and node-role.kubernetes.io/master, so nothing starts the network plugin.',
  ],
});
