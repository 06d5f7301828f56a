import type { Rule } from '../../src/core/rule.ts';
import { agentHosts, staticAddresses } from '../../src/model/install-config/agent-config.ts';
import { vipsOf } from '../../src/model/install-config/vips.ts';
import { agentHost, inAgentConfig, staticIp } from '../install-config/examples.ts';
import { agentRule } from './agent-rule.ts';

const twoHosts = (second: string): string =>
  `hosts: [${agentHost(staticIp('10.0.0.10'), 1)}, ${agentHost(staticIp(second), 2)}]`;

export const hostsClash: Rule = agentRule({
  id: 'agent/hosts-clash',
  summary: 'Two hosts have the same name or address, or a host has a virtual IP.',
  why: 'The image is built all the same. The clash shows only once the hosts have booted.',
  source: 'openshift/assisted-service internal/host/validator.go',
  help: 'Give each host a name and an address of its own.',
  severity: 'warning',
  effect: { outcome: 'stall', consequence: 'the hosts fail their validation, and the install never starts.' },
  examples: inAgentConfig(twoHosts('10.0.0.10'), twoHosts('10.0.0.11')),
  check({ rendezvousIP }, { distinct }, cluster) {
    const hosts = agentHosts(cluster);
    distinct(hosts.map(({ name }) => name));
    const vips = cluster.installConfig && vipsOf(cluster.installConfig.fields, cluster);
    const held = vips && !vips.userManaged ? [...vips.api.items, ...vips.ingress.items] : [];
    const unique = [...new Map(held.map((vip) => [vip.value, vip])).values()];
    const addresses = hosts.flatMap(staticAddresses).map(({ ip }) => ip);
    // The rendezvous IP is a host's address, even where that host has it from DHCP.
    const isStatic = addresses.some(({ value }) => value === rendezvousIP.value);
    distinct([...unique, ...addresses, ...(isStatic ? [] : [rendezvousIP])]);
  },
});
