import { FIELD_IS_DROPPED } from '../../src/rule-api/effects.ts';
import { differsInCase, strictFaults } from '../../src/rule-api/go-types.ts';
import { closest, defineRule, quote } from '../../src/rule-api/index.ts';
import { objectAt } from '../../src/rule-api/values.ts';
import { onMachineObjects } from './support/checks.ts';
import { kubeletConfig } from './support/examples.ts';
import { firstReleaseWith, KUBELET_SETTINGS } from './support/kubelet-fields.ts';

/** The KubeletConfig's own fields, which are easily indented too far. */
const OF_THE_SPEC = ['autoSizingReserved', 'logLevel', 'machineConfigPoolSelector', 'tlsSecurityProfile'];

function adviceOn(name: string, known: readonly string[]): string | undefined {
  const [first, meant] = [firstReleaseWith(name), closest(name, known)];
  if (first) return `It comes with OpenShift ${first}.`;
  return OF_THE_SPEC.includes(name) ? 'Move it out of kubeletConfig, into spec.' : meant && `Write ${meant}.`;
}

export const unknownKubeletSetting = defineRule({
  id: 'machine-config/unknown-kubelet-setting',
  severity: 'warning',
  summary: 'A KubeletConfig has a setting that the kubelet does not know.',
  why: 'The API server takes anything under spec.kubeletConfig, and the operator drops what it cannot decode.',
  source: 'kubernetes/kubelet config/v1beta1/types.go',
  effect: FIELD_IS_DROPPED,
  help: 'Remove it, or check its indentation.',
  examples: () => ({
    failing: kubeletConfig('podPidLimit: 8192'),
    passing: kubeletConfig('podPidsLimit: 8192'),
  }),
  check: onMachineObjects('KubeletConfig', (config, { release }) => {
    const settings = config.get('spec.kubeletConfig');
    if (release.standsInFor?.isNewer) return;
    for (const fault of strictFaults(objectAt(settings.value) ?? {}, KUBELET_SETTINGS, release)) {
      if (fault.code !== 'unknown-field' || differsInCase(fault)) continue;
      const field = settings.entry(...fault.path);
      field.report(`The kubelet's config has no field ${quote(field.name)} here.`, {
        part: 'key',
        help: adviceOn(field.name, fault.known),
      });
    }
  }),
});
