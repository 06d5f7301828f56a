import { isIn, type ReleaseRange } from '../../src/core/releases.ts';
import type { Rule } from '../../src/core/rule.ts';
import { type Capability, hasCapability } from '../../src/model/facts/capabilities.ts';
import { valuesOf } from '../../src/model/install-config/fields.ts';
import { refusal } from './config-rule.ts';
import { atTopLevel } from './examples.ts';

const BAREMETAL_NEEDS_MACHINE_API: ReleaseRange = { to: '4.16' };

export const missingCapability: Rule = refusal({
  id: 'install-config/missing-capability',
  summary: 'A capability that the cluster cannot do without is left out.',
  why: 'Ingress is always needed, and a cloud needs its credentials and controller manager. So every baseline up to v4.15 fails without additions.',
  source: 'openshift/installer pkg/types/validation/installconfig.go',
  help: 'Add it to additionalEnabledCapabilities.',
  examples: atTopLevel(
    'capabilities: {baselineCapabilitySet: None}',
    'capabilities: {baselineCapabilitySet: None, additionalEnabledCapabilities: [Ingress]}',
    'none',
  ),
  check({ capabilities, platform }, { fault }, cluster) {
    const { none, baremetal, external } = platform;
    if (!capabilities.isSet) return;
    const baseline = capabilities.baselineCapabilitySet.value;
    const added = valuesOf(capabilities.additionalEnabledCapabilities);
    const thePlatform = `platform ${cluster.installConfig?.platform}`;
    const isCloud = cluster.installConfig?.platform !== undefined && !none.isSet && !baremetal.isSet;
    const demands: readonly (readonly [capability: Capability, applies: boolean, by: string])[] = [
      ['Ingress', true, 'every cluster'],
      ['OperatorLifecycleManager', hasCapability(cluster, 'marketplace'), 'the marketplace capability'],
      ['CloudCredential', isCloud, thePlatform],
      [
        'CloudControllerManager',
        external.isSet ? external.cloudControllerManager.value === 'External' : isCloud,
        thePlatform,
      ],
      ['baremetal', baremetal.isSet, thePlatform],
      [
        'MachineAPI',
        isIn(cluster.release, BAREMETAL_NEEDS_MACHINE_API) && baseline === 'None' && added.includes('baremetal'),
        'the baremetal capability',
      ],
    ];
    for (const [capability, applies, by] of demands)
      if (applies && !hasCapability(cluster, capability))
        fault(capabilities, `leaves out ${capability}, which ${by} needs`, {
          help: `Add ${capability} to additionalEnabledCapabilities.`,
        });
  },
});
