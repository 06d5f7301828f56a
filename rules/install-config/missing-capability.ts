import { atTopLevel } from '../../src/rule-api/examples.ts';
import { checkEach, defineRule } from '../../src/rule-api/index.ts';
import { INSTALLER, onInstallConfig, valuesOf } from '../../src/rule-api/install-config.ts';
import { isIn, type ReleaseRange } from '../../src/rule-api/values.ts';
import { type Capability, hasCapability } from '../../src/rule-api/views.ts';

const BAREMETAL_NEEDS_MACHINE_API: ReleaseRange = { to: '4.16' };

export const missingCapability = defineRule(INSTALLER, {
  id: 'install-config/missing-capability',
  summary: 'A capability that the cluster cannot do without is left out.',
  why: 'Ingress is always needed, and a cloud needs its credentials and controller manager. So every baseline up to v4.15 fails without additions.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Add it to additionalEnabledCapabilities.',
  examples: () =>
    atTopLevel(
      'capabilities: {baselineCapabilitySet: None}',
      'capabilities: {baselineCapabilitySet: None, additionalEnabledCapabilities: [Ingress]}',
      'none',
    ),
  check: onInstallConfig(({ capabilities, platform }, cluster) => {
    const { none, baremetal, external } = platform.fields;
    if (!capabilities.isSet) return;
    const baseline = capabilities.get('baselineCapabilitySet').text;
    const added = valuesOf(capabilities.get('additionalEnabledCapabilities'));
    const thePlatform = `platform ${cluster.installConfig?.platform}`;
    const isCloud = cluster.installConfig?.platform !== undefined && !none.isSet && !baremetal.isSet;
    const demands: readonly (readonly [capability: Capability, applies: boolean, by: string])[] = [
      ['Ingress', true, 'every cluster'],
      ['OperatorLifecycleManager', hasCapability(cluster, 'marketplace'), 'the marketplace capability'],
      ['CloudCredential', isCloud, thePlatform],
      [
        'CloudControllerManager',
        external.isSet ? external.get('cloudControllerManager').text === 'External' : isCloud,
        thePlatform,
      ],
      ['baremetal', baremetal.isSet, thePlatform],
      [
        'MachineAPI',
        isIn(cluster.release, BAREMETAL_NEEDS_MACHINE_API) && baseline === 'None' && added.includes('baremetal'),
        'the baremetal capability',
      ],
    ];
    checkEach(demands, ([capability, applies, by]) => {
      if (applies && !hasCapability(cluster, capability))
        capabilities.refuse(`leaves out ${capability}, which ${by} needs`, {
          help: `Add ${capability} to additionalEnabledCapabilities.`,
        });
    });
  }),
});
