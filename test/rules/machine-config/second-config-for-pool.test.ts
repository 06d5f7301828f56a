import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/second-config-for-pool', {
  example: [
    'error machine-config/second-config-for-pool openshift/b.yaml:5:3 The pool "worker" already has KubeletConfig demo, and bootstrap takes only one for each pool.',
  ],
});
