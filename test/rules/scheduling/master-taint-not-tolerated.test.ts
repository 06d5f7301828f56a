import { testRule } from '../../support/rule-tester.ts';

await testRule('scheduling/master-taint-not-tolerated', {
  example: [
    'warning scheduling/master-taint-not-tolerated web.yaml:10:27 Deployment default/web has to run on the masters, whose taint is node-role.kubernetes.io/master.',
  ],
});
