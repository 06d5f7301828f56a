import { defineRule, quote } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { TERRAFORM_REFUSES } from './support/effects.ts';
import { classicCluster, kmsConfig, terraform } from './support/examples.ts';
import { FIRST_PROVIDER_THAT_WAITS, gapOf, setsUnknownArgument } from './support/kms-support.ts';

export const kmsWaitUnsupported = defineRule({
  id: 'ibm/kms-wait-unsupported',
  severity: 'error',
  summary: 'The setting that waits for KMS encryption is given where it does not exist.',
  why: 'Only ibm_container_vpc_cluster has wait_for_apply, and only from provider 1.66.0. The landing zone has kms_wait_for_apply from 5.25.0.',
  source: 'IBM-Cloud/terraform-provider-ibm ibm/service/kubernetes/resource_ibm_container_cluster.go',
  effect: { ...TERRAFORM_REFUSES, logLine: 'Error: Unsupported argument' },
  help: 'Remove it, and apply what uses the cluster in a later step.',
  examples: () => ({
    failing: terraform(classicCluster(kmsConfig('wait_for_apply = true'))),
    passing: terraform(classicCluster(kmsConfig())),
  }),
  check: onTerraform((model, report) => {
    for (const cluster of model.clusters.filter(setsUnknownArgument)) {
      const { encryption, maker, module, provider } = cluster;
      if (!encryption?.wait) continue;
      const { wait, waitName } = encryption;
      const version = maker === 'classic' ? undefined : (module ?? provider);
      if (!version) {
        report({ ...wait.site, message: `The kms_config of a classic cluster has no argument ${waitName}.` });
        continue;
      }
      const gap = gapOf(cluster);
      report({
        ...wait.site,
        message: `At version ${quote(version.written)}, ${gap?.module ?? 'the IBM provider'} has no argument ${waitName}.`,
        help: `Move to ${gap?.mendedIn ?? FIRST_PROVIDER_THAT_WAITS} or later, and run terraform init -upgrade.`,
        related: [{ at: version.site.at, path: [], message: 'The version is set here.' }],
      });
    }
  }),
});
