import { own } from '../../src/core/json.ts';
import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { familiesOf, isDualStack, NETWORK_ROLES } from '../../src/model/install-config/networks.ts';
import { refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';

/** Where and when IPv4 has to come first in each list. */
const IPV4_FIRST: Readonly<Record<string, ReleaseRange>> = {
  nutanix: {},
  none: { to: '4.18' },
  external: { to: '4.18' },
};

export const ipFamiliesMismatch: Rule = refusal({
  id: 'install-config/ip-families-mismatch',
  summary: 'The network lists do not add up to a single or a dual stack.',
  why: 'An IPv4 cluster has one service network. A dual stack has exactly two, and both families in all three lists.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Give every list one network of each family that the cluster is to have, in the same order.',
  examples: inNetworking("serviceNetwork: [172.30.0.0/16, 'fd02::/112']", 'serviceNetwork: [172.30.0.0/16]', 'none'),
  check(config, { atMost, fault }, { installConfig, release }) {
    const { networking, platform } = config;
    if (!familiesOf(config, 'service').includes('IPv4')) return;
    atMost(networking.serviceNetwork, isDualStack(config) ? 2 : 1);
    // A cloud fills in its own IPv6 machine network.
    if (!isDualStack(config) || platform.aws.isSet || platform.azure.isSet) return;
    const ipv4First = own(IPV4_FIRST, installConfig?.platform ?? '');
    for (const role of NETWORK_ROLES) {
      const [field, families] = [networking[`${role}Network`], familiesOf(config, role)];
      if (new Set(families).size < 2)
        fault(field, `has only ${families[0]}, but the service networks make this a dual stack`);
      else if (ipv4First && isIn(release, ipv4First) && families[0] !== 'IPv4')
        fault(field, `starts with IPv6, but platform ${installConfig?.platform} wants IPv4 first`);
    }
  },
});
