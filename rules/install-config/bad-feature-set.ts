import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { FEATURE_SETS, parseGate } from '../../src/model/install-config/feature-gates.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel, TECH_PREVIEW } from './examples.ts';
import { INSTALLER_CRASHES, isGiven } from './judge.ts';

const OKD_FEATURE_SET: ReleaseRange = { from: '4.22' };

export const badFeatureSet: Rule = refusal({
  id: 'install-config/bad-feature-set',
  summary: 'The feature set is unknown, or its gates are malformed.',
  why: 'The default set has no name: the word Default is refused. Gates can be listed only with CustomNoUpgrade.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Leave featureSet out for the default. With CustomNoUpgrade, write each gate as NAME=true or NAME=false.',
  examples: atTopLevel('featureSet: Default', TECH_PREVIEW),
  check({ featureSet, featureGates, arbiter }, { oneOf, expects, forbids }, { release }) {
    const known =
      release.distribution === 'okd' && isIn(release, OKD_FEATURE_SET) ? [...FEATURE_SETS, 'OKD'] : FEATURE_SETS;
    oneOf(featureSet, known, '', arbiter.isSet ? { effect: INSTALLER_CRASHES } : {});
    if (isGiven(featureGates) && featureSet.value !== 'CustomNoUpgrade')
      forbids([featureGates], 'it needs featureSet: CustomNoUpgrade');
    for (const gate of featureGates.items)
      expects(gate, parseGate(gate.value) !== undefined, 'have the form NAME=true or NAME=false');
  },
});
