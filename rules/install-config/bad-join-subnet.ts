import { overlap, parseCidr } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { describeNetwork, networksOf, nodeSubnetCount } from '../../src/model/install-config/networks.ts';
import { refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';

/** The network's own address, the gateway and the broadcast address. */
const RESERVED_ADDRESSES = 3;

const withJoinSubnet = (cidr: string): string => `ovnKubernetesConfig: {ipv4: {internalJoinSubnet: ${cidr}}}`;

export const badJoinSubnet: Rule = refusal({
  id: 'install-config/bad-join-subnet',
  summary: "OVN's join subnet overlaps a network, or is too small.",
  why: 'Every node that the cluster networks have room for needs an address in it.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Choose a free /16 for it.',
  examples: inNetworking(withJoinSubnet('100.70.0.0/24'), withJoinSubnet('100.70.0.0/16')),
  check(config, { forbids, fault, expects }) {
    const { ovnKubernetesConfig: ovn, networkType } = config.networking;
    if (networkType.value.toLowerCase() !== 'ovnkubernetes')
      forbids([ovn], 'networkType is not OVNKubernetes', { help: 'Remove it.' });
    const field = ovn.ipv4.internalJoinSubnet;
    const join = parseCidr(field.value);
    if (!join) return;
    const other = networksOf(config).find(({ network }) => overlap(network, join));
    const nodes = nodeSubnetCount(config, 'IPv4');
    if (other) fault(field, `is ${quote(field.value)}, which overlaps ${describeNetwork(other)}`);
    else if (nodes !== undefined)
      expects(
        field,
        nodes < 2 ** (32 - join.prefix) - RESERVED_ADDRESSES,
        `have an address for each of the ${nodes} nodes that the cluster networks allow`,
      );
  },
});
