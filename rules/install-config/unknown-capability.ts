import type { Rule } from '../../src/core/rule.ts';
import { capabilitySetsIn } from '../../src/model/facts/capabilities.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

export const unknownCapability: Rule = refusal({
  id: 'install-config/unknown-capability',
  summary: 'A capability, or a set of them, does not exist in this release.',
  why: 'Names are compared exactly. There is no set later than v4.18.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Use vCurrent, or None with the capabilities that you want.',
  examples: atTopLevel(
    'capabilities: {baselineCapabilitySet: v4.20}',
    'capabilities: {baselineCapabilitySet: vCurrent}',
  ),
  check({ capabilities }, { oneOf, expects }, { release }) {
    if (!capabilities.isSet) return;
    const sets = capabilitySetsIn(release);
    oneOf(
      capabilities.baselineCapabilitySet,
      sets.map(([name]) => name),
    );
    for (const capability of capabilities.additionalEnabledCapabilities.items) {
      expects(capability, capability.isSet, 'name a capability');
      oneOf(
        capability,
        sets.flatMap(([, added]) => added),
      );
    }
  },
});
