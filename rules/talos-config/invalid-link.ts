import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import {
  document,
  isUnspecified,
  isZonedAddress,
  linksOf,
  onValidation,
  patchedWith,
  TALOS_REFUSES,
} from '../../src/rule-api/talos.ts';

const NOT_ZERO = 'an address that is not all zeros';

export const invalidLink = defineRule({
  id: 'talos-config/invalid-link',
  severity: 'error',
  summary: 'A network document has an address or DHCP identifier that cannot be used.',
  why: 'Shared IPs and static hosts are named by their address. An address of all zeros is refused, also as the destination of a default route.',
  source: 'siderolabs/talos pkg/machinery/config/types/network/',
  effect: TALOS_REFUSES,
  help: 'Correct the value. For a default route, leave destination out.',
  examples: () =>
    patchedWith(
      (value) => document('LinkConfig', `name: eth0\nroutes: [{${value}gateway: 192.0.2.1}]`),
      'destination: 0.0.0.0/0, ',
      '',
    ),
  check: onValidation((config) => {
    const isUsable = (text: string): boolean => text !== '' && !isUnspecified(text);
    for (const link of linksOf(config)) {
      for (const entry of link.get('addresses').knownItems) entry.get('address').expect(isUsable, `be ${NOT_ZERO}`);
      for (const route of link.get('routes').knownItems)
        for (const key of ['destination', 'gateway', 'source'])
          route.get(key).ifSet?.expect(isUsable, `be ${NOT_ZERO}`);
    }
    for (const one of config.documents('Layer2VIPConfig', 'HCloudVIPConfig', 'StaticHostConfig'))
      one.get('name').expect(isZonedAddress, 'be an IP address with no prefix length');
    checkEach(config.documents('DHCPv4Config', 'DHCPv6Config'), (dhcp) => {
      const [given, duid] = [dhcp.get('clientIdentifier'), dhcp.get('duidRaw')];
      if ((given.text === 'duid') !== duid.isSet)
        duid.refuse('must be set if and only if clientIdentifier is duid', { given, help: 'Set both, or neither.' });
    });
  }),
});
