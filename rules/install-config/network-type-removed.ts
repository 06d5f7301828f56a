import { inNetworking } from '../../src/rule-api/examples.ts';
import { defineRule, quote } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';

export const networkTypeRemoved = defineRule(INSTALLER, {
  id: 'install-config/network-type-removed',
  summary: 'The network plugin is no longer offered.',
  why: 'New clusters cannot use OpenShiftSDN or Kuryr from 4.15 on.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write networkType: OVNKubernetes.',
  releases: { from: '4.15' },
  examples: () => inNetworking('networkType: OpenShiftSDN', 'networkType: OVNKubernetes'),
  check: onInstallConfig(({ networking }) => {
    const { networkType } = networking.fields;
    if (['openshiftsdn', 'kuryr'].includes(networkType.text.toLowerCase()))
      networkType.refuse(`is ${quote(networkType.text)}, which no release after 4.14 installs`, {
        fix: {
          title: 'Use OVNKubernetes',
          certain: false,
          edit: { op: 'set', path: networkType.path, value: 'OVNKubernetes' },
        },
      });
  }),
});
