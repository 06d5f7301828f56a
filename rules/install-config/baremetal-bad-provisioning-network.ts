import { inPlatform } from '../../src/rule-api/examples.ts';
import { contains, formatCidr, overlap, parseCidr, parseIp } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule, quote } from '../../src/rule-api/index.ts';
import {
  describeNetwork,
  INSTALLER,
  isTimeServer,
  networksOf,
  onPlatform,
  provisionsHosts,
  TIME_SERVER,
} from '../../src/rule-api/install-config.ts';

export const baremetalBadProvisioningNetwork = defineRule(INSTALLER, {
  id: 'install-config/baremetal-bad-provisioning-network',
  summary: 'The provisioning network or its DHCP range is refused.',
  why: 'It is a network of its own, whose DHCP range leaves out the two provisioning IPs. The installer finds this only at "create cluster".',
  source: 'openshift/installer pkg/types/baremetal/validation/platform.go',
  help: 'Use a free network for provisioning, or write provisioningNetwork: Disabled.',
  examples: () =>
    inPlatform('baremetal', 'provisioningNetworkCIDR: 10.0.1.0/24', 'provisioningNetworkCIDR: 172.22.0.0/24'),
  check: onPlatform('baremetal', (config, cluster) => {
    const { baremetal } = config.platform.fields;
    const { provisioningNetwork: mode, provisioningNetworkCIDR: cidr, provisioningDHCPRange: range } = baremetal.fields;
    const network = parseCidr(cidr.text);
    if (!network || mode.text === 'Disabled' || !provisionsHosts(config, cluster)) return;
    const machines = networksOf(config, ['machine']).find((entry) => overlap(entry.network, network));
    if (machines) cidr.refuseValue(`it must not overlap ${describeNetwork(machines)}`);
    cidr.expect(() => network.address === network.first, 'have no host bits set', {
      help: `Write ${formatCidr(network)}.`,
    });
    if (mode.text === 'Managed' && network.family === 'IPv6')
      cidr.expect(() => network.prefix >= 64, 'be no larger than a /64');
    for (const server of baremetal.get('additionalNTPServers').knownItems)
      server.expect(isTimeServer, TIME_SERVER, { help: 'Correct the address.' });
    if (!range.isSet) {
      cidr.expect(
        () => mode.text !== 'Managed',
        'have room for the default DHCP range, which starts at its tenth address',
        { help: 'Use a larger network, or write provisioningDHCPRange.' },
      );
      return;
    }
    const [start, end, ...surplus] = range.text.split(',').map(parseIp);
    const help = 'Write the range as START,END with no space, and keep the provisioning IPs out of it.';
    if (!start || !end || surplus.length > 0 || !contains(network, start) || !contains(network, end)) {
      range.refuseValue(`it must be two addresses of the provisioning network ${quote(cidr.text)}`, { help });
      return;
    }
    checkEach([baremetal.get('bootstrapProvisioningIP'), baremetal.get('clusterProvisioningIP')], (field) =>
      field.expect(
        (text) => !contains({ ...network, first: start.number, last: end.number }, parseIp(text)),
        `lie outside the DHCP range ${quote(range.text)}`,
        { help },
      ),
    );
  }),
});
