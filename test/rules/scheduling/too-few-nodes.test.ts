import { testRule } from '../../support/rule-tester.ts';

await testRule('scheduling/too-few-nodes', {
  example: [
    'warning scheduling/too-few-nodes manifests/demo.yaml:5:13 The 4 replicas of the router need a node each, but only 3 nodes will take them.',
  ],
});
