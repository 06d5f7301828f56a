import { inNetworking } from '../../src/rule-api/examples.ts';
import { atMostItems, checkEach, defineRule } from '../../src/rule-api/index.ts';
import {
  familiesOf,
  INSTALLER,
  isDualStack,
  NETWORK_ROLES,
  onInstallConfig,
} from '../../src/rule-api/install-config.ts';
import { isIn, own, type ReleaseRange } from '../../src/rule-api/values.ts';

/** Where and when IPv4 has to come first in each list. */
const IPV4_FIRST: Readonly<Record<string, ReleaseRange>> = {
  nutanix: {},
  none: { to: '4.18' },
  external: { to: '4.18' },
};

export const ipFamiliesMismatch = defineRule(INSTALLER, {
  id: 'install-config/ip-families-mismatch',
  summary: 'The network lists do not add up to a single or a dual stack.',
  why: 'An IPv4 cluster has one service network. A dual stack has exactly two, and both families in all three lists.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Give every list one network of each family that the cluster is to have, in the same order.',
  examples: () =>
    inNetworking("serviceNetwork: [172.30.0.0/16, 'fd02::/112']", 'serviceNetwork: [172.30.0.0/16]', 'none'),
  check: onInstallConfig((config, { installConfig, release }) => {
    const { networking, platform } = config;
    if (!familiesOf(config, 'service').includes('IPv4')) return;
    atMostItems(networking.get('serviceNetwork'), isDualStack(config) ? 2 : 1);
    // A cloud fills in its own IPv6 machine network.
    if (!isDualStack(config) || platform.get('aws').isSet || platform.get('azure').isSet) return;
    const ipv4First = own(IPV4_FIRST, installConfig?.platform ?? '');
    checkEach(NETWORK_ROLES, (role) => {
      const [field, families] = [networking.get(`${role}Network`), familiesOf(config, role)];
      if (new Set(families).size < 2)
        field.refuse(`has only ${families[0]}, but the service networks make this a dual stack`);
      else if (ipv4First && isIn(release, ipv4First) && families[0] !== 'IPv4')
        field.refuse(`starts with IPv6, but platform ${installConfig?.platform} wants IPv4 first`);
    });
  }),
});
