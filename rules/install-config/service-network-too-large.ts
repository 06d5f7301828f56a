import { inNetworking } from '../../src/rule-api/examples.ts';
import type { IpFamily } from '../../src/rule-api/formats.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, networksOf, onInstallConfig } from '../../src/rule-api/install-config.ts';

const SHORTEST_PREFIX: Readonly<Record<IpFamily, number>> = { IPv4: 12, IPv6: 108 };

export const serviceNetworkTooLarge = defineRule(INSTALLER, {
  id: 'install-config/service-network-too-large',
  summary: 'The service network is larger than the API server can allocate from.',
  why: 'It may have at most 20 host bits.',
  source: 'openshift/installer pkg/validate/validate.go',
  help: 'Use a /16 for IPv4, or a /112 for IPv6.',
  examples: () => inNetworking('serviceNetwork: [11.0.0.0/8]', 'serviceNetwork: [11.0.0.0/16]'),
  check: onInstallConfig((config) => {
    checkEach(networksOf(config, ['service']), ({ cidr, network }) => {
      if (network)
        cidr.expect(
          () => network.prefix >= SHORTEST_PREFIX[network.family],
          `be no larger than a /${SHORTEST_PREFIX[network.family]}`,
        );
    });
  }),
});
