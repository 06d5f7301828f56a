import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { DEFAULT_MACHINE_NETWORK } from '../../src/model/install-config/defaults.ts';
import { describeMachineNetworks, networksOf } from '../../src/model/install-config/networks.ts';
import { strayVips, vipsOf } from '../../src/model/install-config/vips.ts';
import { prediction } from '../install-config/config-rule.ts';
import { inNetworking } from '../install-config/examples.ts';

export const vipOffMachineNetwork: Rule = prediction({
  id: 'network/vip-off-machine-network',
  summary: 'A virtual IP on vSphere or Nutanix lies on no machine network.',
  why: "The installer does not check this here, though keepalived can hold an address only on a node's own subnet.",
  source: 'openshift/baremetal-runtimecfg pkg/config/net.go',
  help: "Take the address from the nodes' subnet, or correct networking.machineNetwork.",
  effect: {
    outcome: 'stall',
    consequence: 'unless the nodes are really on its subnet, nothing answers at this address.',
  },
  examples: inNetworking('machineNetwork: [{cidr: 192.0.2.0/24}]', 'machineNetwork: [{cidr: 10.0.0.0/24}]', 'vsphere'),
  check(config, { fault }, cluster) {
    const vips = vipsOf(config, cluster);
    // The default says nothing of where the nodes are, and the generated copy has it written out.
    if (
      !vips ||
      vips.enforced ||
      networksOf(config, ['machine']).every(({ cidr }) => cidr.value === DEFAULT_MACHINE_NETWORK)
    )
      return;
    for (const vip of strayVips(config, vips))
      fault(vip, `is ${quote(vip.value)}, which is not in ${describeMachineNetworks(config)}`);
  },
});
