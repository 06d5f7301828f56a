import type { Rule } from '../../src/core/rule.ts';
import type { Cluster } from '../../src/model/cluster.ts';
import { type AgentFields, agentConfigOf } from '../../src/model/install-config/agent-config.ts';
import { INSTALLER_REFUSES } from '../../src/rule-api/effects.ts';
import { type ConfigRule, RESTATED_RELEASES } from '../install-config/config-rule.ts';
import { type Judge, judging } from '../install-config/judge.ts';

export interface AgentRule extends Omit<ConfigRule, 'check' | 'platform'> {
  check(agent: AgentFields, judge: Judge, cluster: Cluster): void;
}

/** A rule about agent-config.yaml. Unless it says otherwise, the installer refuses what it finds. */
export function agentRule({ check, ...metadata }: AgentRule): Rule {
  return {
    severity: 'error',
    effect: INSTALLER_REFUSES,
    releases: RESTATED_RELEASES,
    ...metadata,
    check(cluster, report) {
      const agent = agentConfigOf(cluster);
      if (agent) judging(report, (judge) => check(agent.fields, judge, cluster));
    },
  };
}
