import type { Rule } from '../../src/core/rule.ts';
import { describeMachineNetworks } from '../../src/model/install-config/networks.ts';
import { strayVips, vipsOf } from '../../src/model/install-config/vips.ts';
import { refusal } from './config-rule.ts';
import { inPlatform } from './examples.ts';

export const vipOutsideMachineNetwork: Rule = refusal({
  id: 'install-config/vip-outside-machine-network',
  summary: 'A virtual IP lies on no machine network.',
  why: 'The nodes hold these addresses themselves. Without machineNetwork the default is 10.0.0.0/16, which is rarely right on premises.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: "Set networking.machineNetwork to the nodes' subnet, and take the address from it.",
  examples: inPlatform('baremetal', 'apiVIPs: [192.0.2.5]', 'apiVIPs: [10.0.0.5]'),
  check(config, { expects }, cluster) {
    const vips = vipsOf(config, cluster);
    if (vips?.enforced)
      for (const vip of strayVips(config, vips)) expects(vip, false, `lie in ${describeMachineNetworks(config)}`);
  },
});
