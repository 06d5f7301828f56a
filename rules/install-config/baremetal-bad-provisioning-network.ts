import { contains, formatCidr, overlap, parseCidr, parseIp } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { provisionsHosts } from '../../src/model/install-config/baremetal.ts';
import { isTimeServer, TIME_SERVER } from '../../src/model/install-config/names.ts';
import { describeNetwork, networksOf } from '../../src/model/install-config/networks.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

export const baremetalBadProvisioningNetwork: Rule = refusal({
  id: 'install-config/baremetal-bad-provisioning-network',
  summary: 'The provisioning network or its DHCP range is refused.',
  why: 'It is a network of its own, whose DHCP range leaves out the two provisioning IPs. The installer finds this only at "create cluster".',
  source: 'openshift/installer pkg/types/baremetal/validation/platform.go',
  help: 'Use a free network for provisioning, or write provisioningNetwork: Disabled.',
  platform: 'baremetal',
  examples: inPlatform('baremetal', 'provisioningNetworkCIDR: 10.0.1.0/24', 'provisioningNetworkCIDR: 172.22.0.0/24'),
  check(config, { expects }) {
    const { baremetal } = config.platform;
    const { provisioningNetwork: mode, provisioningNetworkCIDR: cidr, provisioningDHCPRange: range } = baremetal;
    const network = parseCidr(cidr.value);
    if (!network || mode.value === 'Disabled' || !provisionsHosts(config)) return;
    const machines = networksOf(config, ['machine']).find((entry) => overlap(entry.network, network));
    if (machines) expects(cidr, false, `not overlap ${describeNetwork(machines)}`);
    expects(cidr, network.address === network.first, 'have no host bits set', {
      help: `Write ${formatCidr(network)}.`,
    });
    if (mode.value === 'Managed' && network.family === 'IPv6')
      expects(cidr, network.prefix >= 64, 'be no larger than a /64');
    for (const server of baremetal.additionalNTPServers.items)
      expects(server, isTimeServer(server.value), TIME_SERVER, { help: 'Correct the address.' });
    if (!range.isSet) {
      expects(
        cidr,
        mode.value !== 'Managed',
        'have room for the default DHCP range, which starts at its tenth address',
        {
          help: 'Use a larger network, or write provisioningDHCPRange.',
        },
      );
      return;
    }
    const [start, end, ...surplus] = range.value.split(',').map(parseIp);
    const help = 'Write the range as START,END with no space, and keep the provisioning IPs out of it.';
    if (!start || !end || surplus.length > 0 || !contains(network, start) || !contains(network, end)) {
      expects(range, false, `be two addresses of the provisioning network ${quote(cidr.value)}`, { help });
      return;
    }
    for (const field of [baremetal.bootstrapProvisioningIP, baremetal.clusterProvisioningIP])
      expects(
        field,
        !contains({ ...network, first: start.number, last: end.number }, parseIp(field.value)),
        `lie outside the DHCP range ${quote(range.value)}`,
        { help },
      );
  },
});
