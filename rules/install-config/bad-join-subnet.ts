import { inNetworking } from '../../src/rule-api/examples.ts';
import { overlap, parseCidr } from '../../src/rule-api/formats.ts';
import { defineRule, quote, whereKnown } from '../../src/rule-api/index.ts';
import {
  describeNetwork,
  INSTALLER,
  networksOf,
  nodeSubnetCount,
  onInstallConfig,
} from '../../src/rule-api/install-config.ts';

/** The network's own address, the gateway and the broadcast address. */
const RESERVED_ADDRESSES = 3;

const withJoinSubnet = (cidr: string): string => `ovnKubernetesConfig: {ipv4: {internalJoinSubnet: ${cidr}}}`;

export const badJoinSubnet = defineRule(INSTALLER, {
  id: 'install-config/bad-join-subnet',
  summary: "OVN's join subnet overlaps a network, or is too small.",
  why: 'Every node that the cluster networks have room for needs an address in it.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Choose a free /16 for it.',
  examples: () => inNetworking(withJoinSubnet('100.70.0.0/24'), withJoinSubnet('100.70.0.0/16')),
  check: onInstallConfig((config) => {
    const { ovnKubernetesConfig: ovn, networkType } = config.networking.fields;
    if (whereKnown(() => networkType.text.toLowerCase() !== 'ovnkubernetes'))
      ovn.forbid('networkType is not OVNKubernetes', { help: 'Remove it.' });
    const field = ovn.get('ipv4.internalJoinSubnet');
    const join = parseCidr(field.text);
    if (!join) return;
    const other = networksOf(config).find(({ network }) => overlap(network, join));
    const nodes = nodeSubnetCount(config, 'IPv4');
    if (other) field.refuse(`is ${quote(field.text)}, which overlaps ${describeNetwork(other)}`);
    else if (nodes !== undefined)
      field.expect(
        () => nodes < 2 ** (32 - join.prefix) - RESERVED_ADDRESSES,
        `have an address for each of the ${nodes} nodes that the cluster networks allow`,
      );
  }),
});
