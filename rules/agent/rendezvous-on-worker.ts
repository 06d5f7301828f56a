import { agentHost, inAgentConfig, staticIp } from '../../src/rule-api/examples.ts';
import { defineRule, quote, relatedTo } from '../../src/rule-api/index.ts';
import { agentHosts, INSTALLER, onAgentConfig, staticAddresses } from '../../src/rule-api/install-config.ts';

export const rendezvousOnWorker = defineRule(INSTALLER, {
  id: 'agent/rendezvous-on-worker',
  summary: 'The rendezvous IP belongs to a worker.',
  why: 'The rendezvous host bootstraps the cluster and then joins its control plane.',
  source: 'openshift/installer pkg/asset/agent/agentconfig/agenthosts.go',
  help: 'Use the address of a control-plane host.',
  examples: () =>
    inAgentConfig(
      `hosts: [${agentHost(`role: worker, ${staticIp('10.0.0.10')}`)}]`,
      `hosts: [${agentHost(`role: master, ${staticIp('10.0.0.10')}`)}]`,
    ),
  check: onAgentConfig(({ rendezvousIP }, cluster) => {
    const worker = agentHosts(cluster).find(
      (host) => host.role.text === 'worker' && staticAddresses(host).some(({ ip }) => ip.value === rendezvousIP.text),
    );
    if (worker)
      rendezvousIP.refuse(
        `is ${quote(rendezvousIP.text)}, the address of a host whose role is worker`,
        relatedTo(worker.role, 'That host is made a worker here.'),
      );
  }),
});
