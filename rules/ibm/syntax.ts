import { defineRule } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { TERRAFORM_REFUSES } from './support/effects.ts';
import { terraform, vpcCluster } from './support/examples.ts';

export const syntax = defineRule({
  id: 'ibm/syntax',
  severity: 'error',
  summary: 'A file of a Terraform module with an IBM Cloud cluster does not parse.',
  why: 'Terraform reads all of a module or none of it. The file may set any value, so the rest of the module goes unchecked.',
  source: 'hashicorp/hcl hclsyntax/spec.md, json/spec.md',
  effect: TERRAFORM_REFUSES,
  help: 'Look for an unclosed quote, bracket or brace, or a missing value, at or before this place.',
  examples: () => ({
    failing: terraform(vpcCluster('worker_count =')),
    passing: terraform(vpcCluster('worker_count = 2')),
  }),
  check: onTerraform((model, report) => {
    for (const { site, message } of model.faults) report({ ...site, message });
  }),
});
