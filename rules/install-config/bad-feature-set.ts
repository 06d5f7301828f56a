import { INSTALLER_CRASHES } from '../../src/rule-api/effects.ts';
import { atTopLevel, TECH_PREVIEW } from '../../src/rule-api/examples.ts';
import { defineRule, whereKnown } from '../../src/rule-api/index.ts';
import { FEATURE_SETS, INSTALLER, onInstallConfig, parseGate } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';

const OKD_FEATURE_SET: ReleaseRange = { from: '4.22' };

export const badFeatureSet = defineRule(INSTALLER, {
  id: 'install-config/bad-feature-set',
  summary: 'The feature set is unknown, or its gates are malformed.',
  why: 'The default set has no name: the word Default is refused. Gates can be listed only with CustomNoUpgrade.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Leave featureSet out for the default. With CustomNoUpgrade, write each gate as NAME=true or NAME=false.',
  examples: () => atTopLevel('featureSet: Default', TECH_PREVIEW),
  check: onInstallConfig(({ featureSet, featureGates, arbiter }, { release }) => {
    const known =
      release.distribution === 'okd' && isIn(release, OKD_FEATURE_SET) ? [...FEATURE_SETS, 'OKD'] : FEATURE_SETS;
    whereKnown(() => featureSet.mustBeOneOf(known, '', arbiter.isSet ? { effect: INSTALLER_CRASHES } : {}));
    if (whereKnown(() => featureGates.isSet && featureSet.text !== 'CustomNoUpgrade'))
      featureGates.forbid('it needs featureSet: CustomNoUpgrade');
    for (const gate of featureGates.knownItems)
      gate.expect((text) => parseGate(text) !== undefined, 'have the form NAME=true or NAME=false');
  }),
});
