import { defineRule } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { RACES_THE_MASTER } from './support/effects.ts';
import { kmsConfig, terraform, vpcCluster } from './support/examples.ts';
import { FIRST_PROVIDER_THAT_WAITS, gapOf, hasOldProvider, setsUnknownArgument } from './support/kms-support.ts';

export const kmsNotAwaited = defineRule({
  id: 'ibm/kms-not-awaited',
  severity: 'warning',
  summary: 'KMS encryption is turned on, and Terraform does not wait for it.',
  why: 'The provider asks for encryption only after its wait for the cluster has ended, so no wait_till covers it. The request updates the master, which may be unreachable meanwhile, as may the webhooks behind it.',
  source: 'IBM-Cloud/terraform-provider-ibm ibm/service/kubernetes/resource_ibm_container_vpc_cluster.go',
  effect: RACES_THE_MASTER,
  help: 'Set wait_for_apply = true in kms_config.',
  examples: () => ({
    failing: terraform(vpcCluster(kmsConfig())),
    passing: terraform(vpcCluster(kmsConfig('wait_for_apply = true'))),
  }),
  check: onTerraform((model, report) => {
    for (const cluster of model.clusters) {
      const { address, maker, encryption, followers } = cluster;
      if (!encryption || gapOf(cluster) || setsUnknownArgument(cluster)) continue;
      const { wait, waitName, site } = encryption;
      if (maker === 'classic') {
        if (followers.length === 0) continue;
        report({
          ...site,
          severity: 'note',
          message: `${address} is a classic cluster, which has no setting to wait for KMS encryption.`,
          help: 'Apply what uses the cluster in a later step, once its master is ready again.',
        });
      } else if (wait ? wait.value === false : maker === 'vpc') {
        const upgrade = hasOldProvider(cluster) ? `Move to provider ${FIRST_PROVIDER_THAT_WAITS} or later. ` : '';
        report({
          ...(wait?.site ?? site),
          message: `${address} turns on KMS encryption, but ${waitName} is ${wait ? 'false' : 'not set'}.`,
          help: `${upgrade}Set ${waitName} to true${wait ? '' : ' in kms_config'}. No wait_till value does the same.`,
        });
      }
    }
  }),
});
