import { isIn, titleOf } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { GATES, isGateOn } from '../../src/model/install-config/feature-gates.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel, TECH_PREVIEW } from './examples.ts';

export const featureGateOff: Rule = refusal({
  id: 'install-config/feature-gate-off',
  summary: 'A field needs a feature gate that is off.',
  why: 'With CustomNoUpgrade the installer takes every gate that is not listed as off, even one that is on by default.',
  source: "openshift/installer pkg/types/validation/featuregates.go, and each platform's",
  help: 'Turn the gate on, or remove the field.',
  examples: atTopLevel('', TECH_PREVIEW, 'aws', { own: 'userProvisionedDNS: Enabled' }),
  check(config, { fault }, { release }) {
    for (const gate of GATES) {
      if (!isIn(release, gate.releases) || isGateOn(gate, config, release)) continue;
      const help =
        config.featureSet.value === 'CustomNoUpgrade'
          ? `Add ${gate.name}=true to featureGates.`
          : 'Remove it, or write featureSet: TechPreviewNoUpgrade, after which the cluster cannot be upgraded.';
      for (const field of gate.uses(config))
        fault(field, `needs the feature gate ${gate.name}, which is off in ${titleOf(release)}`, { help });
    }
  },
});
