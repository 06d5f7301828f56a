import type { Rule } from '../../src/core/rule.ts';
import { usesOvn } from '../../src/model/install-config/networks.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const agentBadSingleNode: Rule = refusal({
  id: 'install-config/agent-bad-single-node',
  summary: 'A single control-plane node has workers, or the wrong platform or network plugin.',
  why: 'The agent-based installer builds it only alone, on platform none or external, with OVNKubernetes. Workers default to 3.',
  source: 'openshift/installer pkg/asset/agent/installconfig.go',
  help: 'Write compute: [{name: worker, replicas: 0}] and platform: {none: {}}, and add workers after the install.',
  examples: atTopLevel('', 'compute: [{name: worker, replicas: 0}]', 'none', {
    top: 'controlPlane: {replicas: 1}',
    agent: '',
  }),
  check(config, { expects, fault }, { agentConfig, installConfig }) {
    const name = installConfig?.platform;
    if (!agentConfig || !name || config.controlPlane.replicas.value !== 1) return;
    for (const { replicas } of config.compute.items)
      expects(replicas, replicas.value <= 0, 'be 0 beside a single control-plane node');
    if (name !== 'none' && name !== 'external') fault(config.platform[name], 'cannot hold a single control-plane node');
    else
      expects(config.networking.networkType, usesOvn(config), 'be OVNKubernetes on a single node', {
        help: 'Write networkType: OVNKubernetes.',
      });
  },
});
