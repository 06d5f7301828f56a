import { defineRule } from '../../src/rule-api/index.ts';
import { onLoadFault, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

export const repeatedKey = defineRule({
  id: 'talos-config/repeated-key',
  severity: 'error',
  summary: 'A map of a machine config has the same key twice.',
  why: 'Talos refuses what Kubernetes takes, with the later value winning.',
  source: 'siderolabs/talos pkg/machinery/config/configloader/internal/decoder/decoder.go',
  effect: TALOS_REFUSES,
  help: 'Merge the two, or remove one.',
  examples: () => patchedWith((value) => `machine: {env: {A: one, ${value}: two}}`, 'A', 'B'),
  check: onLoadFault('repeated-key'),
});
