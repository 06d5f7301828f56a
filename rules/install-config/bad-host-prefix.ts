import { parseCidr } from '../../src/core/go/network.ts';
import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { usesOvn } from '../../src/model/install-config/networks.ts';
import { refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';

const SAME_FOR_IPV4: ReleaseRange = { from: '4.19' };

export const badHostPrefix: Rule = refusal({
  id: 'install-config/bad-host-prefix',
  summary: "A cluster network's hostPrefix does not fit its CIDR.",
  why: 'Each node gets a subnet of this length out of the network. An entry that you write gets no default.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write hostPrefix: 23 for IPv4, or 64 for IPv6.',
  examples: inNetworking(
    'clusterNetwork: [{cidr: 10.128.0.0/14}]',
    'clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}]',
  ),
  check(config, { expects }, { release }) {
    const entries = config.networking.clusterNetwork.items;
    const firstIpv4 = entries.find(({ cidr }) => parseCidr(cidr.value)?.family === 'IPv4')?.hostPrefix;
    for (const { cidr, hostPrefix } of entries) {
      if (!usesOvn(config) && hostPrefix.value === 0) continue;
      const { family, prefix = 0 } = parseCidr(cidr.value) ?? {};
      if (hostPrefix.value < prefix) expects(hostPrefix, false, `be at least the network's own prefix, ${prefix}`);
      else if (family === 'IPv6') expects(hostPrefix, hostPrefix.value === 64, 'be 64 for IPv6');
      else if (family && isIn(release, SAME_FOR_IPV4))
        expects(hostPrefix, hostPrefix.value === firstIpv4?.value, 'equal that of the first IPv4 network');
    }
  },
});
