import { defineRule, type Example, listed, quote } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { TERRAFORM_REFUSES } from './support/effects.ts';
import { publishedModule, terraform } from './support/examples.ts';

const withTaints = (keys: string): Example =>
  terraform(publishedModule('base-ocp-vpc/ibm', '3.90.4', `worker_pools_taints = { ${keys} }`));

export const missingPoolEntry = defineRule({
  id: 'ibm/missing-pool-entry',
  severity: 'error',
  summary: 'An input of base-ocp-vpc lacks an entry that the module looks up.',
  why: 'The module makes the cluster from the pool named default, and indexes worker_pools_taints by all and by default with no fallback.',
  source: 'terraform-ibm-modules/terraform-ibm-base-ocp-vpc main.tf',
  effect: TERRAFORM_REFUSES,
  help: 'Name the first pool "default".',
  examples: () => ({ failing: withTaints('edge = []'), passing: withTaints('all = [], default = [], edge = []') }),
  check: onTerraform((model, report) => {
    for (const { input, names, site } of model.missingEntries) {
      if (input === 'worker_pools') {
        report({ ...site, message: 'worker_pools has no entry whose pool_name is "default".' });
        continue;
      }
      report({
        ...site,
        message: `${input} has no key ${listed(names.map(quote), 'or')}.`,
        help: `Add ${listed(names.map((name) => `${name} = []`))}.`,
      });
    }
  }),
});
