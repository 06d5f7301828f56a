import { defineRule } from '../../src/rule-api/index.ts';
import { onLoadFault, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

export const unknownKey = defineRule({
  id: 'talos-config/unknown-key',
  severity: 'error',
  summary: 'A machine config has a key that Talos does not know.',
  why: 'Unlike Kubernetes, Talos drops nothing: one unknown key fails the whole config. Deprecated keys that still work are known.',
  source: 'siderolabs/talos pkg/machinery/config/configloader/internal/decoder/decoder.go',
  effect: TALOS_REFUSES,
  help: 'Remove the key, or move it to where it belongs.',
  examples: () =>
    patchedWith((value) => `cluster: {${value}: true}`, 'allowSchedulingOnControlPlane', 'allowSchedulingOnMasters'),
  check: onLoadFault('unknown-key'),
});
