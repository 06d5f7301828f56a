import { closest, defineRule, listed, quote } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { TERRAFORM_REFUSES } from './support/effects.ts';
import { terraform, vpcCluster } from './support/examples.ts';
import { acceptedName, STAGES } from './support/stages.ts';

export const waitTillInvalid = defineRule({
  id: 'ibm/wait-till-invalid',
  severity: 'error',
  summary: 'wait_till names no stage that the resource or module knows.',
  why: 'The provider takes four stages in any letter case. The modules compare with exact case, and the landing zone does not take Normal.',
  source: 'IBM-Cloud/terraform-provider-ibm ibm/service/kubernetes/, and variables.tf of each module',
  effect: TERRAFORM_REFUSES,
  help: 'Write IngressReady.',
  examples: () => ({
    failing: terraform(vpcCluster('wait_till = "IngresReady"')),
    passing: terraform(vpcCluster('wait_till = "IngressReady"')),
  }),
  check: onTerraform((model, report) => {
    for (const stage of model.stages) {
      if (acceptedName(stage)) continue;
      const { names, anyCase } = STAGES[stage.maker];
      const taker = anyCase ? 'the provider takes' : `${stage.maker} takes exactly`;
      report({
        ...stage.site,
        message: `${stage.name} is ${quote(stage.value)}, but ${taker} ${listed(names, 'or')}.`,
        help: `Write ${closest(stage.value, names) ?? 'IngressReady'}.`,
      });
    }
  }),
});
