import { testRule } from '../../support/rule-tester.ts';

await testRule('scheduling/no-node-fits', {
  example: [
    'warning scheduling/no-node-fits manifests/demo.yaml:5:19 No node will take the router: the masters and the workers lack the label "node-role.kubernetes.io/infra".',
  ],
});
