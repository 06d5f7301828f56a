import { parseCidr, parseIp } from '../../src/core/go/network.ts';
import { own } from '../../src/core/json.ts';
import type { Rule } from '../../src/core/rule.ts';
import { counted } from '../../src/core/wording.ts';
import { replicasOf } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

const MOST_NAMESERVERS = 3;

const hostsFor = (...roles: readonly string[]): string =>
  `hosts: [${roles.map((role, index) => `{role: ${role}, networkDevice: {ipAddrs: [10.0.1.${index + 1}/16]}}`).join(', ')}]`;

export const vsphereBadHosts: Rule = refusal({
  id: 'install-config/vsphere-bad-hosts',
  summary: 'The hosts with static addresses do not match the replicas, or an address is malformed.',
  why: 'Once hosts is there, even empty, it needs exactly one entry for the bootstrap machine and for each replica.',
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'List one bootstrap host and one for each replica, each with ipAddrs in CIDR form.',
  platform: 'vsphere',
  examples: inPlatform('vsphere', hostsFor('control-plane'), hostsFor('bootstrap', 'control-plane'), {
    top: 'controlPlane: {replicas: 1}\ncompute: [{name: worker, replicas: 0}]',
  }),
  check(config, { fault, needs, oneOf, expects, atMost }, { agentConfig }) {
    const { hosts, failureDomains } = config.platform.vsphere;
    if (!hosts.isSet || agentConfig) return;
    const { master, worker } = replicasOf(config);
    const wanted = { bootstrap: 1, 'control-plane': master, compute: worker };
    const domains = failureDomains.items.map(({ name }) => name.value);
    for (const { role, failureDomain: domain, networkDevice } of hosts.items) {
      const { ipAddrs, gateway, nameservers } = networkDevice;
      needs([role, ipAddrs], 'a host needs it');
      oneOf(role, Object.keys(wanted));
      oneOf(domain, domains);
      atMost(nameservers, MOST_NAMESERVERS);
      for (const address of ipAddrs.items)
        expects(
          address,
          parseCidr(address.value) !== undefined,
          'be an address with its prefix, such as 192.0.2.10/24',
        );
      for (const address of [gateway, ...nameservers.items].filter(({ isSet }) => isSet))
        expects(address, parseIp(address.value) !== undefined, 'be an IP address');
    }
    const roles = hosts.items.map(({ role }) => role.value);
    if (!roles.every((role) => own(wanted, role) !== undefined)) return;
    for (const [name, count] of Object.entries(wanted)) {
      const found = roles.filter((role) => role === name).length;
      if (found !== count)
        fault(hosts, `has ${counted(found, `${name} host`)}, but the install needs exactly ${count}`);
    }
  },
});
