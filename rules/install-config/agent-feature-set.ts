import { titleOf } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel, TECH_PREVIEW } from './examples.ts';

export const agentFeatureSet: Rule = refusal({
  id: 'install-config/agent-feature-set',
  summary: 'The agent-based installer takes no feature set.',
  why: 'It gained them in 4.20.',
  source: 'openshift/installer pkg/asset/agent/installconfig.go',
  help: 'Remove featureSet.',
  releases: { from: '4.16', to: '4.19' },
  examples: atTopLevel(TECH_PREVIEW, '', 'none', { agent: '', release: '4.19' }),
  check({ featureSet }, { forbids }, { agentConfig, release }) {
    if (agentConfig) forbids([featureSet], `the agent-based installer of ${titleOf(release)} takes none`);
  },
});
