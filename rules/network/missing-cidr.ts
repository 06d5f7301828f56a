import { inNetworking } from '../../src/rule-api/examples.ts';
import { defineRule, needAll } from '../../src/rule-api/index.ts';
import { networksOf, onAnyInstallConfig } from '../../src/rule-api/install-config.ts';

export const missingCidr = defineRule({
  id: 'network/missing-cidr',
  severity: 'warning',
  summary: 'A network entry has no cidr.',
  why: "The installer's checks pass over an empty entry, and the default applies only where the whole list is empty.",
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Add the cidr, or remove the entry.',
  effect: { outcome: 'stall', consequence: 'the generated manifests hold a network that the cluster cannot parse.' },
  examples: () =>
    inNetworking('clusterNetwork: [{hostPrefix: 23}]', 'clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 23}]'),
  check: onAnyInstallConfig((config) => {
    needAll(
      networksOf(config).map(({ cidr }) => cidr),
      'an entry gets no default',
    );
  }),
});
