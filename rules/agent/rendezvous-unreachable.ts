import { sum } from '../../src/core/collections.ts';
import { isSameIp, parseIp } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { hasUnreadParts } from '../../src/model/cluster.ts';
import { agentHosts, staticAddresses, usesDhcp } from '../../src/model/install-config/agent-config.ts';
import { describeMachineNetworks, isOnMachineNetwork } from '../../src/model/install-config/networks.ts';
import { replicasOf } from '../../src/model/install-config/pools.ts';
import { configOn } from '../install-config/examples.ts';
import { agentRule } from './agent-rule.ts';

export const rendezvousUnreachable: Rule = agentRule({
  id: 'agent/rendezvous-unreachable',
  summary: 'No host will have the rendezvous IP, or it lies on no machine network.',
  why: 'Every host waits for the one that has this address, which has to be on the machine network to be installed.',
  source:
    'openshift/installer data/data/agent/files/usr/local/bin/set-node-zero.sh; openshift/assisted-service internal/host/validator.go',
  help: 'Use the address of a control-plane host, and set networking.machineNetwork to its subnet.',
  severity: 'warning',
  effect: { outcome: 'stall', consequence: 'the hosts boot, and then wait for an install that never starts.' },
  examples: {
    failing: configOn('none', { top: 'networking: {machineNetwork: [{cidr: 192.0.2.0/24}]}', agent: '' }),
    passing: configOn('none', { top: 'networking: {machineNetwork: [{cidr: 10.0.0.0/24}]}', agent: '' }),
  },
  check({ rendezvousIP }, { fault }, cluster) {
    const [ip, config] = [parseIp(rendezvousIP.value), cluster.installConfig?.fields];
    if (!ip || !config || hasUnreadParts(cluster)) return;
    // A dual-stack host may have one family from DHCP.
    const addresses = agentHosts(cluster).map((host) =>
      staticAddresses(host)
        .filter(({ family }) => family === ip.family && !usesDhcp(host, family))
        .map((address) => parseIp(String(address.ip.value))),
    );
    const allAreStatic =
      addresses.length >= sum(Object.values(replicasOf(config))) && addresses.every(({ length }) => length > 0);
    if (config.networking.machineNetwork.origin !== 'default' && !isOnMachineNetwork(config, ip))
      fault(rendezvousIP, `is ${quote(rendezvousIP.value)}, which is not in ${describeMachineNetworks(config)}`);
    else if (allAreStatic && !addresses.flat().some((address) => isSameIp(address, ip)))
      fault(rendezvousIP, `is ${quote(rendezvousIP.value)}, which is none of the hosts' static addresses`);
  },
});
