import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { refusal } from './config-rule.ts';
import { inNetworking } from './examples.ts';

export const networkTypeRemoved: Rule = refusal({
  id: 'install-config/network-type-removed',
  summary: 'The network plugin is no longer offered.',
  why: 'New clusters cannot use OpenShiftSDN or Kuryr from 4.15 on.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Write networkType: OVNKubernetes.',
  releases: { from: '4.15' },
  examples: inNetworking('networkType: OpenShiftSDN', 'networkType: OVNKubernetes'),
  check({ networking }, { fault }) {
    const { networkType } = networking;
    if (['openshiftsdn', 'kuryr'].includes(networkType.value.toLowerCase()))
      fault(networkType, `is ${quote(networkType.value)}, which no release after 4.14 installs`, {
        fix: {
          title: 'Use OVNKubernetes',
          certain: false,
          edit: { op: 'set', path: networkType.path, value: 'OVNKubernetes' },
        },
      });
  },
});
