import { bareMetalHost, inPlatform, threeHosts } from '../../src/rule-api/examples.ts';
import { isUnicastMac, UNICAST_MAC } from '../../src/rule-api/formats.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { bareMetalHosts, examinesHosts, onAnyInstallConfig } from '../../src/rule-api/install-config.ts';

const withMac = (mac: string): string => threeHosts(bareMetalHost(1).replace('52:54:00:00:00:01', mac));

export const malformedMac = defineRule({
  id: 'network/malformed-mac',
  severity: 'warning',
  summary: "A bare-metal host's boot MAC address is malformed.",
  why: 'The installer only checks that it is there. The BareMetalHost that it writes takes six pairs of hexadecimal digits between colons.',
  source: 'metal3-io/baremetal-operator apis/metal3.io/v1alpha1/baremetalhost_types.go',
  help: 'Write it like "52:54:00:aa:bb:01".',
  effect: { outcome: 'stall', consequence: 'the host is never provisioned.' },
  examples: () => inPlatform('baremetal', withMac('52:54:00:00:01'), withMac('52:54:00:00:00:01')),
  check: onAnyInstallConfig((config, cluster) => {
    if (cluster.installConfig?.platform !== 'baremetal' || !examinesHosts(cluster)) return;
    for (const {
      fields: { bootMACAddress: mac },
    } of bareMetalHosts(config))
      mac.ifSet?.expect((text) => isUnicastMac(text) && text.includes(':'), UNICAST_MAC);
  }),
});
