import type { IpFamily } from '../../src/core/go/network.ts';
import type { Rule } from '../../src/core/rule.ts';
import { networksOf } from '../../src/model/install-config/networks.ts';
import { refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';

const SHORTEST_PREFIX: Readonly<Record<IpFamily, number>> = { IPv4: 12, IPv6: 108 };

export const serviceNetworkTooLarge: Rule = refusal({
  id: 'install-config/service-network-too-large',
  summary: 'The service network is larger than the API server can allocate from.',
  why: 'It may have at most 20 host bits.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Use a /16 for IPv4, or a /112 for IPv6.',
  examples: inNetworking('serviceNetwork: [11.0.0.0/8]', 'serviceNetwork: [11.0.0.0/16]'),
  check(config, { expects }) {
    for (const { cidr, network } of networksOf(config, ['service']))
      if (network)
        expects(
          cidr,
          network.prefix >= SHORTEST_PREFIX[network.family],
          `be no larger than a /${SHORTEST_PREFIX[network.family]}`,
        );
  },
});
