import type { Rule } from '../../src/core/rule.ts';
import { PLATFORMS, type Platform } from '../../src/model/install-config/install-config.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

const HARMLESS_SURPLUS: readonly Platform[] = ['none', 'external'];

export const notOnePlatform: Rule = refusal({
  id: 'install-config/not-one-platform',
  summary: 'The config names no platform, several, or one that is gone.',
  why: 'A key with nothing after it is null, and counts as absent: "none:" selects nothing, where "none: {}" does.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Name exactly one platform, such as "none: {}".',
  examples: atTopLevel('platform: {none: }', 'platform: {none: {}}'),
  check({ platform }, { fault }) {
    const [active, ...others] = PLATFORMS.filter((name) => platform[name].isSet);
    if (!active && !platform.libvirt.isSet) fault(platform, 'selects no platform');
    if (active === 'ovirt') fault(platform.ovirt, 'selects oVirt, which the installer no longer supports');
    for (const name of others)
      if (!HARMLESS_SURPLUS.includes(name)) fault(platform[name], `is a second platform beside ${active}`);
  },
});
