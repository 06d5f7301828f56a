import { inPlatform } from '../../src/rule-api/examples.ts';
import { isAddress, parseCidr } from '../../src/rule-api/formats.ts';
import { atMostItems, checkEach, counted, defineRule, needAll } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform, replicasOf } from '../../src/rule-api/install-config.ts';
import { own } from '../../src/rule-api/values.ts';

const MAX_NAMESERVERS = 3;

const MASTERS = ['control-plane', 'control-plane', 'control-plane'];

const hostsFor = (...roles: readonly string[]): string =>
  `hosts: [${roles.map((role, index) => `{role: ${role}, networkDevice: {ipAddrs: [10.0.1.${index + 1}/16]}}`).join(', ')}]`;

export const vsphereBadHosts = defineRule(INSTALLER, {
  id: 'install-config/vsphere-bad-hosts',
  summary: 'The hosts with static addresses do not match the replicas, or an address is malformed.',
  why: 'Once hosts is there, even empty, it needs exactly one entry for the bootstrap machine and for each replica.',
  source: 'openshift/installer pkg/types/vsphere/validation/platform.go',
  help: 'List one bootstrap host and one for each replica, each with ipAddrs in CIDR form.',
  examples: () =>
    inPlatform('vsphere', hostsFor(...MASTERS), hostsFor('bootstrap', ...MASTERS), {
      top: 'compute: [{name: worker, replicas: 0}]',
    }),
  check: onPlatform('vsphere', (config, { agentConfig }) => {
    const { hosts, failureDomains } = config.platform.get('vsphere').fields;
    if (!hosts.exists || agentConfig) return;
    const { master, worker } = replicasOf(config);
    const wanted = { bootstrap: 1, 'control-plane': master, compute: worker };
    const domains = failureDomains.items.map(({ fields: { name } }) => name.text);
    checkEach(hosts.knownItems, ({ fields: { role, failureDomain: domain, networkDevice } }) => {
      const { ipAddrs, gateway, nameservers } = networkDevice.fields;
      needAll([role, ipAddrs], 'a host needs it');
      role.mustBeOneOf(Object.keys(wanted));
      domain.mustBeOneOf(domains);
      atMostItems(nameservers, MAX_NAMESERVERS);
      for (const address of ipAddrs.knownItems)
        address.expect((text) => parseCidr(text) !== undefined, 'be an address with its prefix, such as 192.0.2.10/24');
      for (const address of [gateway, ...nameservers.items].filter(({ isSet }) => isSet))
        address.expect(isAddress, 'be an IP address');
    });
    const roles = hosts.items.map(({ fields: { role } }) => role.text);
    if (!roles.every((role) => own(wanted, role) !== undefined)) return;
    checkEach(Object.entries(wanted), ([name, count]) => {
      const found = roles.filter((role) => role === name).length;
      if (found !== count)
        hosts.refuse(`has ${counted(found, `${name} host`)}, but the install needs exactly ${count}`);
    });
  }),
});
