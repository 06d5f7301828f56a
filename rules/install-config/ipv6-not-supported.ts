import { inNetworking } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, networksOf, onInstallConfig, type Platform } from '../../src/rule-api/install-config.ts';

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

export const ipv6NotSupported = defineRule(INSTALLER, {
  id: 'install-config/ipv6-not-supported',
  summary: 'The platform has no IPv6 or dual stack.',
  why: "The service networks alone decide the cluster's IP families. From 4.22, AWS and Azure can be dual stack by their ipFamily field.",
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Use IPv4 networks alone.',
  examples: () => inNetworking("serviceNetwork: ['fd02::/112']", 'serviceNetwork: [172.30.0.0/16]'),
  check: onInstallConfig((config, { installConfig }) => {
    const { aws, azure, none, external } = config.platform.fields;
    const platform = installConfig?.platform;
    if (!platform || WITH_IPV6.includes(platform) || none.isSet || external.isSet) return;
    if ([aws, azure].some(({ fields: { ipFamily } }) => ipFamily.text.startsWith('DualStack'))) return;
    const ipv6 = networksOf(config, ['service']).find(({ network }) => network?.family !== 'IPv4');
    if (ipv6) ipv6.cidr.refuse(`is not an IPv4 network, but platform ${platform} has only IPv4`);
  }),
});
