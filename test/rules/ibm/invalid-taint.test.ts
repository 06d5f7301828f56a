import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/invalid-taint', {
  example: [
    'error ibm/invalid-taint main.tf:6:14 The taint\'s effect is "PreferNoScheduling", which the provider does not know.',
  ],
  invalid: [
    [
      {
        files: {
          'main.tf': `resource "ibm_container_vpc_cluster" "main" {
  taints { #! invalid-taint
    key = "a"
    effect = "PreferNoSchedule"
  }

}
`,
        },
      },
      'error ibm/invalid-taint main.tf:2:3 The taint has no value.',
    ],
  ],
});
