import { parseCidr } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { valuesOf } from '../../src/model/install-config/fields.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

export const vsphereBadNodeNetworking: Rule = refusal({
  id: 'install-config/vsphere-bad-node-networking',
  summary: 'nodeNetworking has a malformed subnet, or a network that no failure domain has.',
  why: "It tells the cloud provider which of a node's addresses to publish.",
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'Write subnets in CIDR form, and name a network from topology.networks.',
  platform: 'vsphere',
  examples: inPlatform(
    'vsphere',
    'nodeNetworking: {internal: {network: other}}',
    'nodeNetworking: {internal: {network: vm}}',
  ),
  check({ platform }, { expects }) {
    const { nodeNetworking, failureDomains } = platform.vsphere;
    const known = failureDomains.items.flatMap(({ topology }) => valuesOf(topology.networks));
    for (const { network, networkSubnetCidr, excludeNetworkSubnetCidr } of [
      nodeNetworking.internal,
      nodeNetworking.external,
    ]) {
      if (network.isSet) expects(network, known.includes(network.value), "be among a failure domain's networks");
      for (const subnet of [...networkSubnetCidr.items, ...excludeNetworkSubnetCidr.items])
        expects(subnet, parseCidr(subnet.value) !== undefined, 'be a network in CIDR form');
    }
  },
});
