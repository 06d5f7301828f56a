import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';
import { isIn } from '../../src/rule-api/values.ts';

export const badOsImageStream = defineRule(INSTALLER, {
  id: 'install-config/bad-os-image-stream',
  summary: 'The OS image stream belongs to another distribution.',
  why: 'OpenShift has rhel-9 and rhel-10. OKD has no choice in 4.22, and after that only centos-10.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  releases: { from: '4.22' },
  help: 'Remove it, to get the default of the release.',
  examples: () => atTopLevel('osImageStream: centos-10', 'osImageStream: rhel-10', 'aws', { release: '5.0' }),
  check: onInstallConfig(({ osImageStream }, { release }) => {
    if (release.distribution !== 'okd') osImageStream.mustBeOneOf(['rhel-9', 'rhel-10']);
    else if (isIn(release, { from: '4.23' })) osImageStream.mustBeOneOf(['centos-10'], 'on OKD');
    else osImageStream.forbid('OKD has no streams in this release');
  }),
});
