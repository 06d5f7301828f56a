import { defineRule } from '../../src/rule-api/index.ts';
import { onTerraform, type Taint } from '../../src/rule-api/terraform.ts';
import { taint, terraform, vpcCluster } from './support/examples.ts';

const evicts = ({ effect }: Taint): boolean => effect?.value === 'NoExecute';
const repels = (one: Taint): boolean => evicts(one) || one.effect?.value === 'NoSchedule';

export const everyPoolTainted = defineRule({
  id: 'ibm/every-pool-tainted',
  severity: 'warning',
  summary: 'Every worker pool has a taint that keeps ordinary pods off.',
  why: 'The masters are not nodes of the cluster, so routers, the console and webhooks need an untainted worker. Taints go on after the wait, so the apply itself succeeds. A pool that is declared elsewhere cannot be seen.',
  source: 'IBM-Cloud/terraform-provider-ibm ibm/service/kubernetes/resource_ibm_container_vpc_cluster.go',
  effect: { outcome: 'late', consequence: 'the apply succeeds, and pods without a toleration have nowhere to run.' },
  help: 'Leave one pool untainted, or use the effect PreferNoSchedule on it.',
  examples: () => ({
    failing: terraform(vpcCluster(taint('NoSchedule'))),
    passing: terraform(vpcCluster(taint('PreferNoSchedule'))),
  }),
  check: onTerraform((model, report) => {
    for (const { address, pools } of model.clusters) {
      const effect = pools[0]?.find(repels)?.effect;
      if (!effect || !pools.every((taints) => taints.some(repels))) continue;
      const harm = pools.every((taints) => taints.some(evicts))
        ? 'routers and webhook pods are evicted'
        : 'routers and webhook pods cannot start or move';
      report({ ...effect.site, message: `Every worker pool of ${address} is tainted, so ${harm}.` });
    }
  }),
});
