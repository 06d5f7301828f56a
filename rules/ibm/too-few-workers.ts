import { counted, defineRule, type Example } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { terraform, vpcCluster } from './support/examples.ts';

const FEWEST_FOR_OPENSHIFT = 2;

const inOneZone = (count: number): Example =>
  terraform(vpcCluster(`worker_count = ${count}`, 'zones { name = "eu-de-1" }'));

export const tooFewWorkers = defineRule({
  id: 'ibm/too-few-workers',
  severity: 'error',
  summary: 'An OpenShift cluster is created with fewer than two workers.',
  why: 'IBM Cloud wants two workers in the default pool, counted across its zones, and the provider does not check that. Further pools come too late to count. It is a warning where the count rests on a variable’s default.',
  source: 'IBM-Cloud/terraform-provider-ibm website/docs/r/container_vpc_cluster.html.markdown',
  effect: { outcome: 'refused', consequence: 'the cluster is not created.' },
  help: 'Ask for two workers or more.',
  examples: () => ({ failing: inOneZone(1), passing: inOneZone(2) }),
  check: onTerraform((model, report) => {
    for (const { address, maker, isOpenShift, defaultPool } of model.clusters) {
      if (defaultPool?.zones === undefined) continue;
      const { countName, perZone, zones, site, restsOnDefault } = defaultPool;
      const isClassic = maker === 'classic';
      if (isOpenShift ? perZone * zones >= FEWEST_FOR_OPENSHIFT : !isClassic || perZone > 0) continue;
      const fewest = isOpenShift ? FEWEST_FOR_OPENSHIFT : 1;
      const spread = isClassic ? '' : ` (${perZone} a zone, in ${counted(zones, 'zone')})`;
      report({
        ...site,
        severity: restsOnDefault ? 'warning' : 'error',
        message: `${address} starts with ${counted(perZone * zones, 'worker')}${spread}, but ${isOpenShift ? 'OpenShift' : 'a cluster'} needs ${fewest}.`,
        help: `Set ${countName} to ${fewest} or more${isClassic || perZone < 1 ? '' : ', or add a zone'}.`,
      });
    }
  }),
});
