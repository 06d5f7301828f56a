import type { Rule } from '../../src/core/rule.ts';
import { networksOf } from '../../src/model/install-config/networks.ts';
import { prediction } from '../install-config/config-rule.ts';
import { inNetworking } from '../install-config/examples.ts';

export const missingCidr: Rule = prediction({
  id: 'network/missing-cidr',
  summary: 'A network entry has no cidr.',
  why: "The installer's checks pass over an empty entry, and the default applies only where the whole list is empty.",
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Add the cidr, or remove the entry.',
  effect: { outcome: 'stall', consequence: 'the generated manifests hold a network that the cluster cannot parse.' },
  examples: inNetworking(
    'clusterNetwork: [{hostPrefix: 23}]',
    'clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}]',
  ),
  check(config, { needs }) {
    needs(
      networksOf(config).map(({ cidr }) => cidr),
      'an entry gets no default',
    );
  },
});
