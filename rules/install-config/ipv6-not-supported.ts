import type { Rule } from '../../src/core/rule.ts';
import type { Platform } from '../../src/model/install-config/install-config.ts';
import { networksOf } from '../../src/model/install-config/networks.ts';
import { refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';

const WITH_IPV6: readonly Platform[] = [
  'baremetal',
  'vsphere',
  'openstack',
  'nutanix',
  'none',
  'external',
  'ovirt',
  'powervc',
];

export const ipv6NotSupported: Rule = refusal({
  id: 'install-config/ipv6-not-supported',
  summary: 'The platform has no IPv6 or dual stack.',
  why: "The service networks alone decide the cluster's IP families. From 4.22, AWS and Azure can be dual stack by their ipFamily field.",
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Use IPv4 networks alone.',
  examples: inNetworking("serviceNetwork: ['fd02::/112']", 'serviceNetwork: [172.30.0.0/16]'),
  check(config, { fault }, { installConfig }) {
    const { aws, azure, none, external } = config.platform;
    const platform = installConfig?.platform;
    if (!platform || WITH_IPV6.includes(platform) || none.isSet || external.isSet) return;
    if ([aws, azure].some(({ ipFamily }) => ipFamily.value.startsWith('DualStack'))) return;
    const ipv6 = networksOf(config, ['service']).find(({ network }) => network?.family !== 'IPv4');
    if (ipv6) fault(ipv6.cidr, `is not an IPv4 network, but platform ${platform} has only IPv4`);
  },
});
