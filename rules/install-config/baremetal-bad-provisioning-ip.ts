import { inPlatform } from '../../src/rule-api/examples.ts';
import { contains, parseCidr, parseIp } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule, isSet, quote } from '../../src/rule-api/index.ts';
import {
  describeMachineNetworks,
  INSTALLER,
  isOnMachineNetwork,
  onPlatform,
  provisionsHosts,
} from '../../src/rule-api/install-config.ts';

export const baremetalBadProvisioningIp = defineRule(INSTALLER, {
  id: 'install-config/baremetal-bad-provisioning-ip',
  summary: 'A provisioning IP is malformed, or lies on the wrong network.',
  why: 'With a provisioning network both IPs lie on it, and without one on a machine network. The installer finds that only at "create cluster".',
  source: 'openshift/installer pkg/types/baremetal/validation/platform.go',
  help: 'Choose a free address on that network, or leave the field out.',
  examples: () => inPlatform('baremetal', 'clusterProvisioningIP: 192.0.2.3', 'clusterProvisioningIP: 172.22.0.3'),
  check: onPlatform('baremetal', (config, cluster) => {
    const {
      provisioningNetwork,
      provisioningNetworkCIDR: cidr,
      bootstrapProvisioningIP,
      clusterProvisioningIP,
    } = config.platform.get('baremetal').fields;
    checkEach([bootstrapProvisioningIP, clusterProvisioningIP].filter(isSet), (field) => {
      const ip = parseIp(field.text);
      field.expect(() => ip !== undefined, 'be an IP address');
      // The agent has no bootstrap machine.
      if (!ip || !provisionsHosts(config, cluster) || (cluster.agentConfig && field === bootstrapProvisioningIP))
        return;
      if (provisioningNetwork.text === 'Disabled')
        field.expect(() => isOnMachineNetwork(config, ip), `lie in ${describeMachineNetworks(config)}`);
      else
        field.expect(() => contains(parseCidr(cidr.text), ip), `lie in the provisioning network ${quote(cidr.text)}`);
    });
  }),
});
