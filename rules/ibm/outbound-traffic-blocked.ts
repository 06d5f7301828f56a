import { defineRule } from '../../src/rule-api/index.ts';
import { onTerraform } from '../../src/rule-api/terraform.ts';
import { following, terraform, vpcCluster } from './support/examples.ts';

const SUBSCRIPTION = following(
  'kubernetes_manifest',
  'manifest = { kind = "Subscription", spec = { source = "redhat-operators" } }',
);

export const outboundTrafficBlocked = defineRule({
  id: 'ibm/outbound-traffic-blocked',
  severity: 'note',
  summary: 'An operator comes from OperatorHub, which the cluster cannot reach by default.',
  why: 'From OpenShift 4.15, a VPC cluster blocks public outbound traffic. Security group rules or a mirror may make up for that, and they are not checked.',
  source: 'ibm-cloud-docs/openshift cluster-create-vpc-gen2.md',
  help: 'Set disable_outbound_traffic_protection = true, unless the catalog and its images are reached in another way.',
  examples: () => ({
    failing: terraform(vpcCluster(), SUBSCRIPTION),
    passing: terraform(vpcCluster('disable_outbound_traffic_protection = true'), SUBSCRIPTION),
  }),
  check: onTerraform((model, report) => {
    for (const { address, site, blocksOutboundTraffic, followers } of model.clusters) {
      const subscriber = followers.find(({ subscribesToOperatorHub }) => subscribesToOperatorHub);
      if (!blocksOutboundTraffic || !subscriber) continue;
      report({
        ...site,
        message: `${address} blocks public outbound traffic, and ${subscriber.address} subscribes to OperatorHub.`,
        related: [{ at: subscriber.site.at, path: [], message: 'It subscribes here.' }],
      });
    }
  }),
});
