import { closest, defineRule, listed, quote } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { TERRAFORM_REFUSES } from './support/effects.ts';
import { taint, terraform, vpcCluster } from './support/examples.ts';

const EFFECTS: readonly string[] = ['NoSchedule', 'PreferNoSchedule', 'NoExecute'];

export const invalidTaint = defineRule({
  id: 'ibm/invalid-taint',
  severity: 'error',
  summary: 'A taint lacks a part, or has an effect that does not exist.',
  why: 'The provider requires a key, a value and an effect, even though Kubernetes can do without the value.',
  source: 'IBM-Cloud/terraform-provider-ibm ibm/service/kubernetes/resource_ibm_container_vpc_cluster.go',
  effect: TERRAFORM_REFUSES,
  help: 'Give the taint a key, a value and an effect.',
  examples: () => ({
    failing: terraform(vpcCluster(taint('PreferNoScheduling'))),
    passing: terraform(vpcCluster(taint('PreferNoSchedule'))),
  }),
  check: onTerraform((model, report) => {
    for (const { site, missing, effect } of model.taints) {
      if (missing.length > 0) report({ ...site, message: `The taint has no ${listed(missing, 'or')}.` });
      if (!effect || EFFECTS.includes(effect.value)) continue;
      report({
        ...effect.site,
        message: `The taint's effect is ${quote(effect.value)}, which the provider does not know.`,
        help: `Write ${closest(effect.value, EFFECTS) ?? listed(EFFECTS, 'or')}.`,
      });
    }
  }),
});
