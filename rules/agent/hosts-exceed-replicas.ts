import type { Rule } from '../../src/core/rule.ts';
import { counted } from '../../src/core/wording.ts';
import { hostCounts } from '../../src/model/install-config/agent-config.ts';
import { agentHost, inAgentConfig } from '../install-config/examples.ts';
import { agentRule } from './agent-rule.ts';

const workers = (count: number): string =>
  `hosts: [${Array.from({ length: count }, (_, index) => agentHost('role: worker', index)).join(', ')}]`;

export const hostsExceedReplicas: Rule = agentRule({
  id: 'agent/hosts-exceed-replicas',
  summary: 'There are more hosts of a role than replicas.',
  why: 'A host with no role counts as a master until there are enough, and then as a worker. Both pools default to 3 replicas.',
  source: 'openshift/installer pkg/asset/agent/manifests/nmstateconfig.go',
  help: 'Raise the replicas in install-config.yaml, or remove the host.',
  examples: inAgentConfig(workers(4), workers(3)),
  check(_agent, { fault }, cluster) {
    for (const { role, hosts, replicas, field } of hostCounts(cluster))
      if (hosts > replicas)
        fault(
          field,
          `${field.origin === 'default' ? 'defaults to' : 'is'} ${replicas}, but ${counted(hosts, `${role} host is`, `${role} hosts are`)} listed`,
        );
  },
});
