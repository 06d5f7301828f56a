import { atTopLevel } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule, whereKnown } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, PLATFORMS, type Platform } from '../../src/rule-api/install-config.ts';

const HARMLESS_SURPLUS: readonly Platform[] = ['none', 'external'];

export const notOnePlatform = defineRule(INSTALLER, {
  id: 'install-config/not-one-platform',
  summary: 'The config names no platform, several, or one that is gone.',
  why: 'A key with nothing after it is null, and counts as absent: "none:" selects nothing, where "none: {}" does.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Name exactly one platform, such as "none: {}".',
  examples: () => atTopLevel('platform: {none: }', 'platform: {none: {}}'),
  check: onInstallConfig(({ platform }) => {
    const [active, ...others] = PLATFORMS.filter((name) => platform.get(name).isSet);
    if (whereKnown(() => !active && !platform.get('libvirt').isSet)) platform.refuse('selects no platform');
    if (active === 'ovirt') platform.get('ovirt').refuse('selects oVirt, which the installer no longer supports');
    checkEach(others, (name) => {
      if (!HARMLESS_SURPLUS.includes(name)) platform.get(name).refuse(`is a second platform beside ${active}`);
    });
  }),
});
