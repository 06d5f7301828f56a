import { testRule } from '../../support/rule-tester.ts';

await testRule('bootstrap/extras-need-a-step', {
  example: [
    'note bootstrap/extras-need-a-step manifests/demo.yaml:1:1 `openshift-install create cluster` alone would drop the 1 extra manifest in this directory.',
  ],
});
