import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/kms-wait-unsupported', {
  example: [
    'error ibm/kms-wait-unsupported main.tf:6:22 The kms_config of a classic cluster has no argument wait_for_apply.',
  ],
  invalid: [
    [
      {
        files: {
          'main.tf': `module "cluster" {
  source = "terraform-ibm-modules/landing-zone/ibm//patterns/roks/module"
  version = "5.24.7"
  kms_wait_for_apply = true #! kms-wait-unsupported
}
`,
        },
      },
      'error ibm/kms-wait-unsupported main.tf:4:24 At version "5.24.7", landing-zone has no argument kms_wait_for_apply.',
    ],
  ],
});
