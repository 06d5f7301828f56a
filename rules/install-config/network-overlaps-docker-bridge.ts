import { inNetworking } from '../../src/rule-api/examples.ts';
import { overlap, parseCidr } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule, quote } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, specifiedNetworks } from '../../src/rule-api/install-config.ts';

export const networkOverlapsDockerBridge = defineRule(INSTALLER, {
  id: 'install-config/network-overlaps-docker-bridge',
  summary: "A network overlaps Docker's default bridge.",
  why: 'The installer only warns of it. A host that runs Docker routes 172.17.0.0/16 to its own bridge.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Move the network out of 172.17.0.0/16.',
  severity: 'warning',
  effect: { outcome: 'silent', consequence: 'hosts that run Docker cannot reach these addresses.' },
  examples: () => inNetworking('machineNetwork: [{cidr: 172.17.0.0/24}]', 'machineNetwork: [{cidr: 172.18.0.0/24}]'),
  check: onInstallConfig((config) => {
    checkEach(specifiedNetworks(config), ({ cidr, network }) => {
      if (overlap(network, parseCidr('172.17.0.0/16')))
        cidr.refuse(`is ${quote(cidr.text)}, which overlaps Docker's bridge 172.17.0.0/16`);
    });
  }),
});
