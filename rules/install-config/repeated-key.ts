import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';
import { refuseRepeatedKeys } from './repeated-keys.ts';

export const repeatedKey: Rule = refusal({
  id: 'install-config/repeated-key',
  summary: 'A map has the same key twice.',
  why: 'The installer reads its config strictly. Even overriding a key that came in through << counts.',
  source: 'openshift/installer pkg/asset/installconfig/installconfigbase.go',
  help: 'Keep one of the two.',
  examples: atTopLevel('metadata: {name: demo, name: test}', 'metadata: {name: demo}'),
  check(_config, { fault }, { installConfig }) {
    if (installConfig) refuseRepeatedKeys(installConfig.document, fault);
  },
});
