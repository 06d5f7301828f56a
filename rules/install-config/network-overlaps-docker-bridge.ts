import { overlap, parseCidr } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { specifiedNetworks } from '../../src/model/install-config/networks.ts';
import { refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';

export const networkOverlapsDockerBridge: Rule = refusal({
  id: 'install-config/network-overlaps-docker-bridge',
  summary: "A network overlaps Docker's default bridge.",
  why: 'The installer only warns of it. A host that runs Docker routes 172.17.0.0/16 to its own bridge.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Move the network out of 172.17.0.0/16.',
  severity: 'warning',
  effect: { outcome: 'silent', consequence: 'hosts that run Docker cannot reach these addresses.' },
  examples: inNetworking('machineNetwork: [{cidr: 172.17.0.0/24}]', 'machineNetwork: [{cidr: 172.18.0.0/24}]'),
  check(config, { fault }) {
    for (const { cidr, network } of specifiedNetworks(config))
      if (overlap(network, parseCidr('172.17.0.0/16')))
        fault(cidr, `is ${quote(cidr.value)}, which overlaps Docker's bridge 172.17.0.0/16`);
  },
});
