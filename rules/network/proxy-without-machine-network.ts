import { atTopLevel } from '../../src/rule-api/examples.ts';
import { parseCidr } from '../../src/rule-api/formats.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { onAnyInstallConfig, type Platform } from '../../src/rule-api/install-config.ts';

/** Where the installer creates the network, the default is the truth. */
const ON_PREMISES: readonly (Platform | undefined)[] = ['baremetal', 'none', 'external', 'vsphere', 'nutanix'];

export const proxyWithoutMachineNetwork = defineRule({
  id: 'network/proxy-without-machine-network',
  severity: 'warning',
  summary: "There is a proxy, but nothing says which addresses are the nodes'.",
  why: 'The installer adds the machine networks to noProxy. Left out, they default to 10.0.0.0/16, and traffic between nodes goes to the proxy.',
  source: 'openshift/installer pkg/asset/manifests/proxy.go',
  help: "Set networking.machineNetwork to the nodes' subnet.",
  effect: {
    outcome: 'stall',
    consequence: 'unless the nodes are in 10.0.0.0/16, they try to reach each other through the proxy.',
  },
  examples: () =>
    atTopLevel('', 'networking: {machineNetwork: [{cidr: 192.0.2.0/24}]}', 'none', {
      top: "proxy: {httpProxy: 'http://proxy.example.com'}",
    }),
  check: onAnyInstallConfig(({ proxy, networking }, { installConfig }) => {
    if (!proxy.isSet || networking.get('machineNetwork').origin !== 'default') return;
    if (!ON_PREMISES.includes(installConfig?.platform)) return;
    const excludesNetwork = proxy
      .get('noProxy')
      .text.split(',')
      .some((item) => item === '*' || parseCidr(item.trim()));
    if (!excludesNetwork) proxy.refuse('is set, but neither networking.machineNetwork nor a network in noProxy is');
  }),
});
