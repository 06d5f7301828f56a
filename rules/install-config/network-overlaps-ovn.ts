import { inNetworking } from '../../src/rule-api/examples.ts';
import { overlap, parseCidr } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule, quote } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, specifiedNetworks, usesOvn } from '../../src/rule-api/install-config.ts';

const JOIN_SUBNET = '100.64.0.0/16';

const RESERVED: Readonly<Record<string, string>> = {
  [JOIN_SUBNET]: 'join',
  'fd98::/64': 'join',
  '100.88.0.0/16': 'transit',
  'fd97::/64': 'transit',
  '169.254.0.0/17': 'masquerade',
  'fd69::/112': 'masquerade',
};

export const networkOverlapsOvn = defineRule(INSTALLER, {
  id: 'install-config/network-overlaps-ovn',
  summary: 'A network overlaps a range that OVN-Kubernetes keeps for itself.',
  why: 'OVN routes between nodes over its join, transit and masquerade subnets. Only the IPv4 join subnet can be moved in this file.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Move the network to a free range.',
  releases: { from: '4.19' },
  examples: () => inNetworking('serviceNetwork: [100.64.0.0/16]', 'serviceNetwork: [100.65.0.0/16]'),
  check: onInstallConfig((config) => {
    if (!usesOvn(config)) return;
    const joinIsMoved = config.networking.get('ovnKubernetesConfig.ipv4.internalJoinSubnet').isSet;
    const reserved = Object.keys(RESERVED).filter((range) => !(joinIsMoved && range === JOIN_SUBNET));
    checkEach(specifiedNetworks(config), ({ cidr, network }) => {
      const range = reserved.find((candidate) => overlap(network, parseCidr(candidate)));
      const help =
        range === JOIN_SUBNET
          ? 'Move the network, or set networking.ovnKubernetesConfig.ipv4.internalJoinSubnet to a free range.'
          : undefined;
      if (range)
        cidr.refuse(`is ${quote(cidr.text)}, which overlaps OVN's ${RESERVED[range]} subnet ${range}`, { help });
    });
  }),
});
