import { defineRule, quote } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { classicCluster, terraform } from './support/examples.ts';
import { acceptedName } from './support/stages.ts';

export const waitTillWrongCase = defineRule({
  id: 'ibm/wait-till-wrong-case',
  severity: 'warning',
  summary: 'A classic cluster accepts this spelling of IngressReady, and then does not wait for ingress.',
  why: 'The value is validated in any letter case, but the wait for ingress compares it with exact case.',
  source: 'IBM-Cloud/terraform-provider-ibm ibm/service/kubernetes/resource_ibm_container_cluster.go',
  effect: { outcome: 'silent', consequence: 'the wait for ingress is skipped.' },
  help: 'Write IngressReady.',
  examples: () => ({
    failing: terraform(classicCluster('wait_till = "ingressready"')),
    passing: terraform(classicCluster('wait_till = "IngressReady"')),
  }),
  check: onTerraform((model, report) => {
    for (const stage of model.stages) {
      if (stage.maker !== 'classic' || acceptedName(stage) !== 'IngressReady' || stage.value === 'IngressReady')
        continue;
      report({
        ...stage.site,
        message: `wait_till is ${quote(stage.value)}, but a classic cluster waits for ingress only on the exact spelling IngressReady.`,
      });
    }
  }),
});
