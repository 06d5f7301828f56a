import { configOn } from '../../src/rule-api/examples.ts';
import { isSameIp, parseIp } from '../../src/rule-api/formats.ts';
import { type Details, defineRule, hasUnreadParts, installConfigFields, quote } from '../../src/rule-api/index.ts';
import {
  agentHosts,
  describeMachineNetworks,
  INSTALLER,
  isOnMachineNetwork,
  onAgentConfig,
  replicasOf,
  staticAddresses,
  usesDhcp,
} from '../../src/rule-api/install-config.ts';
import { sum } from '../../src/rule-api/values.ts';

const PERHAPS_ON_TWO_NETWORKS: Details = {
  severity: 'warning',
  effect: {
    outcome: 'stall',
    consequence: 'unless its host has a second address on a machine network, that host fails its validation.',
  },
};

export const rendezvousUnreachable = defineRule(INSTALLER, {
  id: 'agent/rendezvous-unreachable',
  summary: 'No host will have the rendezvous IP, or it lies on no machine network.',
  why: 'Every host waits for the one that has this address, which has to be on the machine network to be installed.',
  source:
    'openshift/installer data/data/agent/files/usr/local/bin/set-node-zero.sh; openshift/assisted-service internal/host/validator.go',
  help: 'Use the address of a control-plane host, and set networking.machineNetwork to its subnet.',
  effect: { outcome: 'stall', consequence: 'the hosts boot, and then wait for an install that never starts.' },
  examples: () => ({
    failing: configOn('none', { top: 'networking: {machineNetwork: [{cidr: 192.0.2.0/24}]}', agent: '' }),
    passing: configOn('none', { top: 'networking: {machineNetwork: [{cidr: 10.0.0.0/24}]}', agent: '' }),
  }),
  check: onAgentConfig(({ rendezvousIP }, cluster) => {
    const [ip, config] = [parseIp(rendezvousIP.text), installConfigFields(cluster)];
    if (!ip || !config || hasUnreadParts(cluster)) return;
    // A dual-stack host may have one family from DHCP.
    const addresses = agentHosts(cluster).map((host) =>
      staticAddresses(host)
        .filter(({ family }) => family === ip.family && !usesDhcp(host, family))
        .map((address) => parseIp(String(address.ip.value))),
    );
    const allAreStatic =
      addresses.length >= sum(Object.values(replicasOf(config))) && addresses.every(({ length }) => length > 0);
    const ofItsHost = addresses.find((own) => own.some((address) => isSameIp(address, ip)));
    if (allAreStatic && !ofItsHost)
      rendezvousIP.refuse(`is ${quote(rendezvousIP.text)}, which is none of the hosts' static addresses`);
    else if (config.networking.get('machineNetwork').origin !== 'default' && !isOnMachineNetwork(config, ip))
      rendezvousIP.refuse(
        `is ${quote(rendezvousIP.text)}, which is not in ${describeMachineNetworks(config)}`,
        ofItsHost?.every((address) => !isOnMachineNetwork(config, address)) ? {} : PERHAPS_ON_TWO_NETWORKS,
      );
  }),
});
