import { parseIp } from '../../src/core/go/network.ts';
import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { isUuid } from '../../src/model/install-config/names.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

const PORT_IS_CHECKED: ReleaseRange = { from: '4.17' };

const isUuidV4 = (id: string): boolean => isUuid(id) && /^.{14}4.{4}[89ab]/i.test(id);

export const openstackBadNetwork: Rule = refusal({
  id: 'install-config/openstack-bad-network',
  summary: 'An OpenStack name server or control-plane port is refused.',
  why: 'The port has one subnet, or two for a dual stack, each given by name or by UUID.',
  source: 'openshift/installer pkg/types/openstack/validation/platform.go',
  help: "Write name servers as IP addresses, and put a subnet's name under name, not under id.",
  platform: 'openstack',
  examples: inPlatform(
    'openstack',
    'controlPlanePort: {fixedIPs: [{subnet: {id: nodes}}]}',
    'controlPlanePort: {fixedIPs: [{subnet: {name: nodes}}]}',
  ),
  check({ platform }, { expects, needs, atMost, fault }, { release }) {
    const { externalDNS, controlPlanePort: port } = platform.openstack;
    for (const server of externalDNS.items) expects(server, parseIp(server.value) !== undefined, 'be an IP address');
    if (!port.isSet || !isIn(release, PORT_IS_CHECKED)) return;
    needs([port.fixedIPs], 'the port needs a subnet');
    atMost(port.fixedIPs, 2);
    const subnets = port.fixedIPs.items.map(({ subnet }) => subnet);
    for (const subnet of subnets)
      if (!subnet.id.isSet && !subnet.name.isSet) fault(subnet, 'has neither an id nor a name');
    for (const { id } of [port.network, ...subnets])
      if (id.isSet) expects(id, isUuidV4(id.value), 'be a version 4 UUID');
  },
});
