import { testRule } from '../../support/rule-tester.ts';

await testRule('admission/missing-priority-class', {
  example: [
    'warning admission/missing-priority-class manifests/demo.yaml:9:26 Deployment default/web has the priority class "high", which no manifest creates.',
  ],
});
