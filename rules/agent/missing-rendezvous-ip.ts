import type { Rule } from '../../src/core/rule.ts';
import { hasUnreadParts } from '../../src/model/cluster.ts';
import { agentHosts } from '../../src/model/install-config/agent-config.ts';
import { inAgentConfig } from '../install-config/examples.ts';
import { agentRule } from './agent-rule.ts';

export const missingRendezvousIp: Rule = agentRule({
  id: 'agent/missing-rendezvous-ip',
  summary: 'There is neither a rendezvous IP nor a static address to take for it.',
  why: 'The other hosts find the one that leads the install by this address.',
  source: 'openshift/installer pkg/asset/agent/manifests/nmstateconfig.go',
  help: 'Set rendezvousIP to the address that one control-plane host will have.',
  examples: inAgentConfig('rendezvousIP: ', 'rendezvousIP: 10.0.0.10'),
  check({ rendezvousIP }, { needs }, cluster) {
    // NMStateConfig manifests can supply the address too.
    if (
      !cluster.installConfig ||
      hasUnreadParts(cluster) ||
      cluster.entries.some(({ name }) => name === 'cluster-manifests')
    )
      return;
    if (!agentHosts(cluster).some(({ networkConfig }) => networkConfig.isSet))
      needs([rendezvousIP], 'no host has a static address');
  },
});
