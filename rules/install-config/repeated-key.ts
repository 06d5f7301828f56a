import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, refuseRepeatedKeys } from '../../src/rule-api/install-config.ts';

export const repeatedKey = defineRule(INSTALLER, {
  id: 'install-config/repeated-key',
  summary: 'A map has the same key twice.',
  why: 'The installer reads its config strictly. Even overriding a key that came in through << counts.',
  source: 'openshift/installer pkg/asset/installconfig/installconfigbase.go',
  help: 'Keep one of the two.',
  examples: () => atTopLevel('metadata: {name: demo, name: test}', 'metadata: {name: demo}'),
  check: onInstallConfig((_config, { installConfig, report }) => {
    if (installConfig) refuseRepeatedKeys(installConfig.document, report);
  }),
});
