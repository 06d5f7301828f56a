import { contains, parseCidr, parseIp } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { provisionsHosts } from '../../src/model/install-config/baremetal.ts';
import { describeMachineNetworks, isOnMachineNetwork } from '../../src/model/install-config/networks.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';
import { isGiven } from './judge.ts';

export const baremetalBadProvisioningIp: Rule = refusal({
  id: 'install-config/baremetal-bad-provisioning-ip',
  summary: 'A provisioning IP is malformed, or lies on the wrong network.',
  why: 'With a provisioning network both IPs lie on it, and without one on a machine network. The installer finds that only at "create cluster".',
  source: 'openshift/installer pkg/types/baremetal/validation/platform.go',
  help: 'Choose a free address on that network, or leave the field out.',
  platform: 'baremetal',
  examples: inPlatform('baremetal', 'clusterProvisioningIP: 192.0.2.3', 'clusterProvisioningIP: 172.22.0.3'),
  check(config, { expects }, { agentConfig }) {
    const {
      provisioningNetwork,
      provisioningNetworkCIDR: cidr,
      bootstrapProvisioningIP,
      clusterProvisioningIP,
    } = config.platform.baremetal;
    for (const field of [bootstrapProvisioningIP, clusterProvisioningIP].filter(isGiven)) {
      const ip = parseIp(field.value);
      expects(field, ip !== undefined, 'be an IP address');
      // The agent has no bootstrap machine.
      if (!ip || !provisionsHosts(config) || (agentConfig && field === bootstrapProvisioningIP)) continue;
      if (provisioningNetwork.value === 'Disabled')
        expects(field, isOnMachineNetwork(config, ip), `lie in ${describeMachineNetworks(config)}`);
      else expects(field, contains(parseCidr(cidr.value), ip), `lie in the provisioning network ${quote(cidr.value)}`);
    }
  },
});
