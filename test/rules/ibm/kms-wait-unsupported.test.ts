import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/kms-wait-unsupported', {
  example: [
    'error ibm/kms-wait-unsupported main.tf:6:22 The kms_config of a classic cluster has no argument wait_for_apply.',
  ],
});
