import { atTopLevel, SSH_KEY } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, PLACEHOLDER_FIELDS } from '../../src/rule-api/install-config.ts';
import { KNOWN_RELEASES } from '../../src/rule-api/values.ts';

export const placeholder = defineRule(INSTALLER, {
  id: 'install-config/placeholder',
  summary: 'The pull secret or SSH key is a placeholder, and was not checked.',
  why: 'A config in a repository rarely holds the real value. The installer expands nothing, so something else has to.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Fill it in before the installer runs.',
  severity: 'note',
  releases: KNOWN_RELEASES,
  examples: () => atTopLevel('sshKey: ${SSH_KEY}', `sshKey: ${SSH_KEY}`),
  check: onInstallConfig((config, { installConfig }) => {
    checkEach(PLACEHOLDER_FIELDS, (name) => {
      if (installConfig?.placeholders.includes(name)) config[name].refuse('is a placeholder, so it was not checked');
    });
  }),
});
