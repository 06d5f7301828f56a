import type { Rule } from '../../src/core/rule.ts';
import { closest, describeType, listed, quote } from '../../src/core/wording.ts';
import { agentConfigOf } from '../../src/model/install-config/agent-config.ts';
import type { SchemaFault } from '../../src/schema/fault.ts';
import { inAgentConfig } from '../install-config/examples.ts';
import { refuseRepeatedKeys } from '../install-config/repeated-keys.ts';
import { agentRule } from './agent-rule.ts';

function wording(fault: SchemaFault): [statement: string, help?: string] {
  switch (fault.code) {
    case 'unknown-field': {
      const meant = closest(String(fault.path.at(-1)), fault.known);
      return [
        'is not a field of an agent-config',
        meant ? `Rename it to ${meant}.` : 'Check its indentation and the target release, or remove it.',
      ];
    }
    case 'type':
      return [`is ${describeType(fault.value)}, but it must be ${fault.expected}`];
    case 'enum':
      return [`is ${quote(fault.value)}, but it must be ${listed(fault.allowed.map(quote), 'or')}`];
    case 'constraint':
      return [`must ${fault.requirement}`];
    case 'required':
      return ['is missing or empty', 'Add the field.'];
    default:
      return ['is refused'];
  }
}

export const badField: Rule = agentRule({
  id: 'agent/bad-field',
  summary: 'A field of agent-config.yaml is unknown, repeated, missing or of the wrong type.',
  why: 'The installer reads this file strictly in every release. Each host needs an interface with a MAC address, by which it is recognised.',
  source: 'openshift/installer pkg/asset/agent/agentconfig/agent_config.go',
  help: 'Correct the field.',
  examples: inAgentConfig('additionalNTPSource: [ntp.example.com]', 'additionalNTPSources: [ntp.example.com]'),
  check({ at }, { fault }, cluster) {
    if (cluster.agentConfig) refuseRepeatedKeys(cluster.agentConfig, fault);
    for (const found of agentConfigOf(cluster)?.faults ?? []) {
      const [statement, help] = wording(found);
      fault(
        { at, path: found.path, origin: 'written', isScalar: found.code !== 'unknown-field', isSet: true },
        statement,
        { help },
      );
    }
  },
});
