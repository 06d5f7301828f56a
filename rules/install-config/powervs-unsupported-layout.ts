import { inNetworking } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, networksOf, onPlatform, poolsOf } from '../../src/rule-api/install-config.ts';

export const powervsUnsupportedLayout = defineRule(INSTALLER, {
  id: 'install-config/powervs-unsupported-layout',
  summary: 'A PowerVS pool is not ppc64le, or a machine network is not a /24.',
  why: 'The installer checks both only with its checks against the cloud, after the file itself has passed.',
  source: 'openshift/installer pkg/asset/installconfig/powervs/validation.go',
  help: 'Write architecture: ppc64le in every pool, and use a /24 for the machines.',
  severity: 'warning',
  examples: () =>
    inNetworking('machineNetwork: [{cidr: 192.168.0.0/16}]', 'machineNetwork: [{cidr: 192.168.0.0/24}]', 'powervs'),
  check: onPlatform('powervs', (config) => {
    checkEach(poolsOf(config), ({ fields: { architecture } }) => {
      if (architecture.origin === 'written') architecture.expect((text) => text === 'ppc64le', 'be ppc64le on PowerVS');
    });
    checkEach(networksOf(config, ['machine']), ({ cidr, network }) => {
      if (network) cidr.expect(() => network.prefix === 24, 'be a /24 on PowerVS');
    });
  }),
});
