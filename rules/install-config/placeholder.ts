import type { Rule } from '../../src/core/rule.ts';
import { PLACEHOLDER_FIELDS } from '../../src/model/install-config/placeholders.ts';
import { EVERY_RELEASE, refusal } from './config-rule.ts';
import { atTopLevel, SSH_KEY } from './examples.ts';

export const placeholder: Rule = refusal({
  id: 'install-config/placeholder',
  summary: 'The pull secret or SSH key is a placeholder, and was not checked.',
  why: 'A config in a repository rarely holds the real value. The installer expands nothing, so something else has to.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Fill it in before the installer runs.',
  severity: 'note',
  releases: EVERY_RELEASE,
  examples: atTopLevel('sshKey: ${SSH_KEY}', `sshKey: ${SSH_KEY}`),
  check(config, { fault }, { installConfig }) {
    for (const name of PLACEHOLDER_FIELDS)
      if (installConfig?.placeholders.includes(name)) fault(config[name], 'is a placeholder, so it was not checked');
  },
});
