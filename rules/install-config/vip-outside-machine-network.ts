import { inPlatform } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import {
  describeMachineNetworks,
  INSTALLER,
  onInstallConfig,
  strayVips,
  vipsOf,
} from '../../src/rule-api/install-config.ts';

export const vipOutsideMachineNetwork = defineRule(INSTALLER, {
  id: 'install-config/vip-outside-machine-network',
  summary: 'A virtual IP lies on no machine network.',
  why: 'The nodes hold these addresses themselves. Without machineNetwork the default is 10.0.0.0/16, which is rarely right on premises.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: "Set networking.machineNetwork to the nodes' subnet, and take the address from it.",
  examples: () => inPlatform('baremetal', 'apiVIPs: [192.0.2.5]', 'apiVIPs: [10.0.0.5]'),
  check: onInstallConfig((config, cluster) => {
    const vips = vipsOf(config, cluster);
    if (vips?.enforced)
      checkEach(strayVips(config, vips), (vip) => vip.refuseValue(`it must lie in ${describeMachineNetworks(config)}`));
  }),
});
