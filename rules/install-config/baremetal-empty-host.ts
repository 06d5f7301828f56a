import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { bareMetalHost, inPlatform, threeHosts } from './examples.ts';
import { INSTALLER_CRASHES } from './judge.ts';

export const baremetalEmptyHost: Rule = refusal({
  id: 'install-config/baremetal-empty-host',
  summary: 'An entry of the bare-metal hosts is empty.',
  why: 'A stray "-" makes a null entry, on which the installer crashes while it fills in defaults.',
  source: 'openshift/installer pkg/types/baremetal/defaults/platform.go',
  help: 'Remove the empty entry.',
  platform: 'baremetal',
  effect: INSTALLER_CRASHES,
  examples: inPlatform('baremetal', threeHosts(`${bareMetalHost(1)}, null`), ''),
  check({ platform }, { fault }) {
    for (const host of platform.baremetal.hosts.items) if (!host.isSet) fault(host, 'is empty');
  },
});
