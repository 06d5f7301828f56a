import { defineRule } from '../../src/rule-api/index.ts';
import { onConfigOrPatch, patchedWith } from '../../src/rule-api/talos.ts';

export const schedulingOverridden = defineRule({
  id: 'talos/scheduling-overridden',
  severity: 'warning',
  summary: 'allowSchedulingOnMasters is true, but the newer key turns it off.',
  why: 'The deprecated key counts only while allowSchedulingOnControlPlanes is left out.',
  source: 'siderolabs/talos pkg/machinery/config/types/v1alpha1/v1alpha1_clusterconfig.go',
  effect: { outcome: 'silent', consequence: 'the control plane stays tainted.' },
  help: 'Remove allowSchedulingOnMasters, and set allowSchedulingOnControlPlanes as you mean it.',
  examples: () =>
    patchedWith(
      (value) => `cluster: {allowSchedulingOnMasters: true, allowSchedulingOnControlPlanes: ${value}}`,
      'false',
      'true',
    ),
  check: onConfigOrPatch(({ cluster }) => {
    const [older, given] = [cluster.get('allowSchedulingOnMasters'), cluster.get('allowSchedulingOnControlPlanes')];
    if (older.isTrue && given.exists && !given.isTrue)
      older.refuse('is ignored, since allowSchedulingOnControlPlanes is false', { given });
  }),
});
