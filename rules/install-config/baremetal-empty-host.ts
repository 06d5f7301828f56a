import { INSTALLER_CRASHES } from '../../src/rule-api/effects.ts';
import { bareMetalHost, inPlatform, threeHosts } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onPlatform } from '../../src/rule-api/install-config.ts';

export const baremetalEmptyHost = defineRule(INSTALLER, {
  id: 'install-config/baremetal-empty-host',
  summary: 'An entry of the bare-metal hosts is empty.',
  why: 'A stray "-" makes a null entry, on which the installer crashes while it fills in defaults.',
  source: 'openshift/installer pkg/types/baremetal/defaults/platform.go',
  help: 'Remove the empty entry.',
  effect: INSTALLER_CRASHES,
  examples: () => inPlatform('baremetal', threeHosts(`${bareMetalHost(1)}, null`), ''),
  check: onPlatform('baremetal', ({ platform }) => {
    checkEach(platform.get('baremetal.hosts').knownItems, (host) => {
      if (!host.isSet) host.refuse('is empty');
    });
  }),
});
