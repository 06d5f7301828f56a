import type { Rule } from '../../src/core/rule.ts';
import { patchedWith } from '../talos-config/examples.ts';
import { eachConfigOrPatch } from '../talos-config/verdicts.ts';

export const schedulingOverridden: Rule = {
  id: 'talos/scheduling-overridden',
  severity: 'warning',
  summary: 'allowSchedulingOnMasters is true, but the newer key turns it off.',
  why: 'The deprecated key counts only while allowSchedulingOnControlPlanes is left out.',
  source: 'siderolabs/talos pkg/machinery/config/types/v1alpha1/v1alpha1_clusterconfig.go',
  effect: { outcome: 'silent', consequence: 'the control plane stays tainted.' },
  help: 'Remove allowSchedulingOnMasters, and set allowSchedulingOnControlPlanes as you mean it.',
  examples: patchedWith(
    (value) => `cluster: {allowSchedulingOnMasters: true, allowSchedulingOnControlPlanes: ${value}}`,
    'false',
    'true',
  ),
  check: eachConfigOrPatch(({ cluster }, { refuse }) => {
    const [older, given] = [cluster.at('allowSchedulingOnMasters'), cluster.at('allowSchedulingOnControlPlanes')];
    if (older.isTrue && given.exists && !given.isTrue)
      refuse(older, 'is ignored, since allowSchedulingOnControlPlanes is false', { given });
  }),
};
