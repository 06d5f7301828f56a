import type { Rule } from '../../src/core/rule.ts';
import { linksOf } from '../../src/sources/talos/config/machine-config.ts';
import { isUnspecified, isZonedAddress } from '../../src/sources/talos/go/addresses.ts';
import { document, patchedWith } from './examples.ts';
import { TALOS_REFUSES, validating } from './verdicts.ts';

const NOT_ZERO = 'an address that is not all zeros';

export const invalidLink: Rule = {
  id: 'talos-config/invalid-link',
  severity: 'error',
  summary: 'A network document has an address or DHCP identifier that cannot be used.',
  why: 'Shared IPs and static hosts are named by their address. An address of all zeros is refused, also as the destination of a default route.',
  source: 'siderolabs/talos pkg/machinery/config/types/network/',
  effect: TALOS_REFUSES,
  help: 'Correct the value. For a default route, leave destination out.',
  examples: patchedWith(
    (value) => document('LinkConfig', `name: eth0\nroutes: [{${value}gateway: 192.0.2.1}]`),
    'destination: 0.0.0.0/0, ',
    '',
  ),
  check: validating((config, { refuse, demand, allow }) => {
    const isUsable = (text: string): boolean => !isUnspecified(text);
    for (const link of linksOf(config)) {
      for (const entry of link.at('addresses').items) demand(entry.at('address'), isUsable, NOT_ZERO);
      for (const route of link.at('routes').items)
        for (const key of ['destination', 'gateway', 'source']) allow(route.at(key), isUsable, NOT_ZERO);
    }
    for (const one of config.documents('Layer2VIPConfig', 'HCloudVIPConfig', 'StaticHostConfig'))
      demand(one.at('name'), isZonedAddress, 'an IP address with no prefix length');
    for (const dhcp of config.documents('DHCPv4Config', 'DHCPv6Config')) {
      const [given, duid] = [dhcp.at('clientIdentifier'), dhcp.at('duidRaw')];
      if ((given.text === 'duid') !== duid.isSet)
        refuse(duid, 'must be set if and only if clientIdentifier is duid', { given, help: 'Set both, or neither.' });
    }
  }),
};
