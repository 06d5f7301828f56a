import { inNetworking } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, quote } from '../../src/rule-api/index.ts';
import {
  DEFAULT_MACHINE_NETWORK,
  describeMachineNetworks,
  networksOf,
  onAnyInstallConfig,
  strayVips,
  vipsOf,
} from '../../src/rule-api/install-config.ts';

export const vipOffMachineNetwork = defineRule({
  id: 'network/vip-off-machine-network',
  severity: 'warning',
  summary: 'A virtual IP on vSphere or Nutanix lies on no machine network.',
  why: "The installer does not check this here, though keepalived can hold an address only on a node's own subnet.",
  source: 'openshift/baremetal-runtimecfg pkg/config/net.go',
  help: "Take the address from the nodes' subnet, or correct networking.machineNetwork.",
  effect: {
    outcome: 'stall',
    consequence: 'unless the nodes are really on its subnet, nothing answers at this address.',
  },
  examples: () =>
    inNetworking('machineNetwork: [{cidr: 192.0.2.0/24}]', 'machineNetwork: [{cidr: 10.0.0.0/24}]', 'vsphere'),
  check: onAnyInstallConfig((config, cluster) => {
    const vips = vipsOf(config, cluster);
    // The default says nothing of where the nodes are, and the generated copy has it written out.
    if (!vips || vips.enforced) return;
    if (networksOf(config, ['machine']).every(({ cidr }) => cidr.text === DEFAULT_MACHINE_NETWORK)) return;
    checkEach(strayVips(config, vips), (vip) =>
      vip.refuse(`is ${quote(vip.text)}, which is not in ${describeMachineNetworks(config)}`),
    );
  }),
});
