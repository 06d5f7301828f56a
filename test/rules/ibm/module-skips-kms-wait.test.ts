import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/module-skips-kms-wait', {
  example: [
    'warning ibm/module-skips-kms-wait main.tf:3:13 At version "6.2.0", landing-zone takes kms_wait_for_apply but never passes it on for OpenShift.',
  ],
});
