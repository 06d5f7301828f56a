import { defineRule, type Example, quote } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { own } from '../../src/rule-api/values.ts';
import { following, terraform, vpcCluster } from './support/examples.ts';
import { acceptedName } from './support/stages.ts';

const STILL_MISSING: Readonly<Record<string, string>> = {
  MasterNodeReady: 'any worker or ingress exists',
  OneWorkerNodeReady: 'the other workers and the ingress are ready',
};

const withRelease = (stage: string): Example =>
  terraform(vpcCluster(`wait_till = "${stage}"`), following('helm_release'));

export const waitTillTooEarly = defineRule({
  id: 'ibm/wait-till-too-early',
  severity: 'warning',
  summary: 'Kubernetes or Helm resources follow a cluster that is called ready too early.',
  why: 'At the two early stages, the pods behind routes, webhooks and aggregated APIs may not be running yet.',
  source: 'IBM-Cloud/terraform-provider-ibm ibm/service/kubernetes/resource_ibm_container_vpc_cluster.go',
  effect: {
    outcome: 'late',
    consequence: 'the resources that follow fail or time out, depending on how fast the cluster comes up.',
  },
  help: 'Wait for IngressReady.',
  examples: () => ({ failing: withRelease('MasterNodeReady'), passing: withRelease('IngressReady') }),
  check: onTerraform((model, report) => {
    for (const stage of model.stages) {
      const missing = own(STILL_MISSING, acceptedName(stage) ?? '');
      const follower = stage.followers.find(({ waitsForIngress }) => !waitsForIngress);
      if (!missing || !follower) continue;
      report({
        ...stage.site,
        message: `${stage.name} is ${quote(stage.value)}, so ${follower.address} uses the cluster before ${missing}.`,
        related: [...(stage.site.related ?? []), { at: follower.site.at, path: [], message: 'It follows here.' }],
      });
    }
  }),
});
