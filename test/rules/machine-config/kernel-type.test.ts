import { testRule } from '../../support/rule-tester.ts';

await testRule('machine-config/kernel-type', {
  example: ['error machine-config/kernel-type manifest.yaml:5:15 OpenShift 4.21 has no kernel type "rt".'],
});
