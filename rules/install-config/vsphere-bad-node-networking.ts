import { inPlatform } from '../../src/rule-api/examples.ts';
import { parseCidr } from '../../src/rule-api/formats.ts';
import { defineRule, fieldsOf } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform, valuesOf } from '../../src/rule-api/install-config.ts';

export const vsphereBadNodeNetworking = defineRule(INSTALLER, {
  id: 'install-config/vsphere-bad-node-networking',
  summary: 'nodeNetworking has a malformed subnet, or a network that no failure domain has.',
  why: "It tells the cloud provider which of a node's addresses to publish.",
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'Write subnets in CIDR form, and name a network from topology.networks.',
  examples: () =>
    inPlatform('vsphere', 'nodeNetworking: {internal: {network: other}}', 'nodeNetworking: {internal: {network: vm}}'),
  check: onPlatform('vsphere', ({ platform }) => {
    const { nodeNetworking, failureDomains } = platform.get('vsphere').fields;
    const known = failureDomains.items.flatMap(({ fields: { topology } }) => valuesOf(topology.get('networks')));
    for (const { network, networkSubnetCidr, excludeNetworkSubnetCidr } of fieldsOf([
      nodeNetworking.get('internal'),
      nodeNetworking.get('external'),
    ])) {
      network.ifSet?.expect((text) => known.includes(text), "be among a failure domain's networks");
      for (const subnet of [...networkSubnetCidr.knownItems, ...excludeNetworkSubnetCidr.knownItems])
        subnet.expect((text) => parseCidr(text) !== undefined, 'be a network in CIDR form');
    }
  }),
});
