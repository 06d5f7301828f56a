import { BOOTSTRAP_STALLS } from '../../src/rule-api/effects.ts';
import { atTopLevel } from '../../src/rule-api/examples.ts';
import { defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig } from '../../src/rule-api/install-config.ts';
import { capabilitySetsIn, previewCapabilitiesIn } from '../../src/rule-api/views.ts';

export const unknownCapability = defineRule(INSTALLER, {
  id: 'install-config/unknown-capability',
  summary: 'A capability, or a set of them, does not exist in this release.',
  why: 'Names are compared exactly. There is no set later than v4.18.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Use vCurrent, or None with the capabilities that you want.',
  examples: () =>
    atTopLevel('capabilities: {baselineCapabilitySet: v4.20}', 'capabilities: {baselineCapabilitySet: vCurrent}'),
  check: onInstallConfig(({ capabilities, featureSet }, { release }) => {
    if (!capabilities.isSet) return;
    const [sets, previews] = [capabilitySetsIn(release), previewCapabilitiesIn(release)];
    capabilities.get('baselineCapabilitySet').mustBeOneOf(sets.map(([name]) => name));
    for (const capability of capabilities.get('additionalEnabledCapabilities').knownItems) {
      capability.expect(() => capability.isSet, 'name a capability');
      capability.mustBeOneOf([...sets.flatMap(([, added]) => added), ...previews]);
      if (previews.includes(capability.text) && !featureSet.isSet)
        capability.refuseValue('the ClusterVersion takes that name only under a preview feature set', {
          severity: 'warning',
          effect: BOOTSTRAP_STALLS,
          help: 'Remove it, or set featureSet.',
        });
    }
  }),
});
