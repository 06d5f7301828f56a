import type { Rule } from '../../src/core/rule.ts';
import { quote } from '../../src/core/wording.ts';
import { agentHosts, staticAddresses } from '../../src/model/install-config/agent-config.ts';
import { agentHost, inAgentConfig, staticIp } from '../install-config/examples.ts';
import { relatedTo } from '../install-config/judge.ts';
import { agentRule } from './agent-rule.ts';

export const rendezvousOnWorker: Rule = agentRule({
  id: 'agent/rendezvous-on-worker',
  summary: 'The rendezvous IP belongs to a worker.',
  why: 'The rendezvous host bootstraps the cluster and then joins its control plane.',
  source: 'openshift/installer pkg/asset/agent/agentconfig/agenthosts.go',
  help: 'Use the address of a control-plane host.',
  examples: inAgentConfig(
    `hosts: [${agentHost(`role: worker, ${staticIp('10.0.0.10')}`)}]`,
    `hosts: [${agentHost(`role: master, ${staticIp('10.0.0.10')}`)}]`,
  ),
  check({ rendezvousIP }, { fault }, cluster) {
    const worker = agentHosts(cluster).find(
      (host) => host.role.value === 'worker' && staticAddresses(host).some(({ ip }) => ip.value === rendezvousIP.value),
    );
    if (worker)
      fault(
        rendezvousIP,
        `is ${quote(rendezvousIP.value)}, the address of a host whose role is worker`,
        relatedTo(worker.role, 'That host is made a worker here.'),
      );
  },
});
