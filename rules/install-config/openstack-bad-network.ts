import { inPlatform } from '../../src/rule-api/examples.ts';
import { isAddress } from '../../src/rule-api/formats.ts';
import { atMostItems, checkEach, defineRule, fieldsOf, pluck } from '../../src/rule-api/index.ts';
import { INSTALLER, isUuid, onPlatform } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const PORT_IS_CHECKED: ReleaseRange = { from: '4.17' };

const isUuidV4 = (id: string): boolean => isUuid(id) && /^.{14}4.{4}[89ab]/i.test(id);

export const openstackBadNetwork = defineRule(INSTALLER, {
  id: 'install-config/openstack-bad-network',
  summary: 'An OpenStack name server or control-plane port is refused.',
  why: 'The port has one subnet, or two for a dual stack, each given by name or by UUID.',
  source: 'openshift/installer pkg/types/openstack/validation/platform.go',
  help: "Write name servers as IP addresses, and put a subnet's name under name, not under id.",
  examples: () =>
    inPlatform(
      'openstack',
      'controlPlanePort: {fixedIPs: [{subnet: {id: nodes}}]}',
      'controlPlanePort: {fixedIPs: [{subnet: {name: nodes}}]}',
    ),
  check: onPlatform('openstack', ({ platform }, { release }) => {
    const { externalDNS, controlPlanePort: port } = platform.get('openstack').fields;
    for (const server of externalDNS.knownItems) server.expect(isAddress, 'be an IP address');
    if (!port.isSet || !isIn(release, PORT_IS_CHECKED)) return;
    port.get('fixedIPs').need('the port needs a subnet');
    atMostItems(port.get('fixedIPs'), 2);
    const subnets = pluck(port.get('fixedIPs').items, 'subnet');
    checkEach(subnets, (subnet) => {
      if (!subnet.get('id').isSet && !subnet.get('name').isSet) subnet.refuse('has neither an id nor a name');
    });
    for (const { id } of fieldsOf([port.get('network'), ...subnets])) id.ifSet?.expect(isUuidV4, 'be a version 4 UUID');
  }),
});
