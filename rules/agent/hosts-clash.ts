import { agentHost, inAgentConfig, staticIp } from '../../src/rule-api/examples.ts';
import { parseIp } from '../../src/rule-api/formats.ts';
import {
  type Details,
  defineRule,
  type Field,
  installConfigFields,
  relatedTo,
  repeatsAmong,
  unique,
} from '../../src/rule-api/index.ts';
import {
  agentHosts,
  INSTALLER,
  isOnMachineNetwork,
  onAgentConfig,
  staticAddresses,
  vipsOf,
} from '../../src/rule-api/install-config.ts';

/** Off the machine network, each host may have a link of its own. */
const PERHAPS_APART: Details = {
  severity: 'warning',
  effect: { outcome: 'stall', consequence: 'if the two share a network, the hosts fail their validation.' },
};

const twoHosts = (second: string): string =>
  `hosts: [${agentHost(staticIp('10.0.0.10'), 1)}, ${agentHost(staticIp(second), 2)}]`;

export const hostsClash = defineRule(INSTALLER, {
  id: 'agent/hosts-clash',
  summary: 'Two hosts have the same name or address, or a host has a virtual IP.',
  why: 'The image is built all the same. The clash shows only once the hosts have booted.',
  source: 'openshift/assisted-service internal/host/validator.go',
  help: 'Give each host a name and an address of its own.',
  effect: { outcome: 'stall', consequence: 'the hosts fail their validation, and the install never starts.' },
  examples: () => inAgentConfig(twoHosts('10.0.0.10'), twoHosts('10.0.0.11')),
  check: [
    onAgentConfig((_, cluster) => unique(agentHosts(cluster).map(({ name }) => name))),
    onAgentConfig(({ rendezvousIP }, cluster) => {
      const hosts = agentHosts(cluster);

      const config = installConfigFields(cluster);
      const vips = config && vipsOf(config, cluster);
      const held = vips && !vips.userManaged ? [...vips.api.items, ...vips.ingress.items] : [];
      const ofVips = [...new Map(held.map((vip) => [vip.text, vip])).values()];
      const addresses = hosts.flatMap(staticAddresses).map(({ ip }) => ip);
      // The rendezvous IP is a host's address, even where that host has it from DHCP.
      const isStatic = addresses.some(({ value }) => value === rendezvousIP.text);
      const all: Field[] = [...ofVips, ...addresses, ...(isStatic ? [] : [rendezvousIP])];
      for (const [address, first] of repeatsAmong(all, ({ text }) => text || undefined)) {
        const isShared = config && isOnMachineNetwork(config, parseIp(address.text));
        address.refuse(`repeats ${first.label}`, {
          ...relatedTo(first, 'It is first used here.'),
          ...(!isShared && PERHAPS_APART),
        });
      }
    }),
  ],
});
