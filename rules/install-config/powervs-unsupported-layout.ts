import type { Rule } from '../../src/core/rule.ts';
import { networksOf } from '../../src/model/install-config/networks.ts';
import { poolsOf } from '../../src/model/install-config/pools.ts';
import { refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';

export const powervsUnsupportedLayout: Rule = refusal({
  id: 'install-config/powervs-unsupported-layout',
  summary: 'A PowerVS pool is not ppc64le, or a machine network is not a /24.',
  why: 'The installer checks both only with its checks against the cloud, after the file itself has passed.',
  source: 'openshift/installer pkg/asset/installconfig/powervs/validation.go',
  help: 'Write architecture: ppc64le in every pool, and use a /24 for the machines.',
  platform: 'powervs',
  severity: 'warning',
  examples: inNetworking(
    'machineNetwork: [{cidr: 192.168.0.0/16}]',
    'machineNetwork: [{cidr: 192.168.0.0/24}]',
    'powervs',
  ),
  check(config, { expects }) {
    for (const { architecture } of poolsOf(config))
      if (architecture.origin === 'written')
        expects(architecture, architecture.value === 'ppc64le', 'be ppc64le on PowerVS');
    for (const { cidr, network } of networksOf(config, ['machine']))
      if (network) expects(cidr, network.prefix === 24, 'be a /24 on PowerVS');
  },
});
