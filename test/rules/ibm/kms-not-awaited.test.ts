import { testRule } from '../../support/rule-tester.ts';

await testRule('ibm/kms-not-awaited', {
  example: [
    'warning ibm/kms-not-awaited main.tf:3:3 ibm_container_vpc_cluster.main turns on KMS encryption, but wait_for_apply is not set.',
  ],
  invalid: [
    [
      {
        files: {
          'main.tf': `resource "ibm_container_cluster" "main" {
  kms_config { #! kms-not-awaited
    crk_id = var.key
  }

}
resource "kubernetes_namespace" "apps" {
  depends_on = [ibm_container_vpc_cluster.main]
}
`,
        },
      },
      'note ibm/kms-not-awaited main.tf:2:3 ibm_container_cluster.main is a classic cluster, which has no setting to wait for KMS encryption.',
    ],
  ],
});
