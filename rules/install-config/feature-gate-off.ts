import { atTopLevel, TECH_PREVIEW } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { GATES, INSTALLER, isGateOn, onInstallConfig } from '../../src/rule-api/install-config.ts';
import { isIn, titleOf } from '../../src/rule-api/values.ts';

export const featureGateOff = defineRule(INSTALLER, {
  id: 'install-config/feature-gate-off',
  summary: 'A field needs a feature gate that is off.',
  why: 'With CustomNoUpgrade the installer takes every gate that is not listed as off, even one that is on by default.',
  source: "openshift/installer pkg/types/validation/featuregates.go, and each platform's",
  help: 'Turn the gate on, or remove the field.',
  examples: () => atTopLevel('', TECH_PREVIEW, 'aws', { own: 'userProvisionedDNS: Enabled' }),
  check: onInstallConfig((config, { release }) => {
    checkEach(GATES, (gate) => {
      if (!isIn(release, gate.releases) || isGateOn(gate, config, release)) return;
      const help =
        config.featureSet.text === 'CustomNoUpgrade'
          ? `Add ${gate.name}=true to featureGates.`
          : 'Remove it, or write featureSet: TechPreviewNoUpgrade, after which the cluster cannot be upgraded.';
      for (const field of gate.uses(config, release))
        field.refuse(`needs the feature gate ${gate.name}, which is off in ${titleOf(release)}`, { help });
    });
  }),
});
