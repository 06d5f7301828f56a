import { isUnicastMac, UNICAST_MAC } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { bareMetalHosts, examinesHosts } from '../../src/model/install-config/baremetal.ts';
import { prediction } from '../install-config/config-rule.ts';
import { bareMetalHost, inPlatform, threeHosts } from '../install-config/examples.ts';

const withMac = (mac: string): string => threeHosts(bareMetalHost(1).replace('52:54:00:00:00:01', mac));

export const malformedMac: Rule = prediction({
  id: 'network/malformed-mac',
  summary: "A bare-metal host's boot MAC address is malformed.",
  why: 'The installer only checks that it is there. The BareMetalHost that it writes takes six pairs of hexadecimal digits between colons.',
  source: 'metal3-io/baremetal-operator apis/metal3.io/v1alpha1/baremetalhost_types.go',
  help: 'Write it like "52:54:00:aa:bb:01".',
  platform: 'baremetal',
  effect: { outcome: 'stall', consequence: 'the host is never provisioned.' },
  examples: inPlatform('baremetal', withMac('52:54:00:00:01'), withMac('52:54:00:00:00:01')),
  check(config, { expects }, cluster) {
    if (!examinesHosts(cluster)) return;
    for (const { bootMACAddress: mac } of bareMetalHosts(config))
      if (mac.isSet) expects(mac, isUnicastMac(mac.value) && mac.value.includes(':'), UNICAST_MAC);
  },
});
