import { defineRule } from '../../src/rule-api/index.ts';
import { onLoadFault, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

export const syntax = defineRule({
  id: 'talos-config/syntax',
  severity: 'error',
  summary: 'A machine config or patch is not valid YAML.',
  why: 'Talos reads the whole stream or none of it.',
  source: 'siderolabs/talos pkg/machinery/config/configloader/internal/decoder/decoder.go',
  effect: TALOS_REFUSES,
  help: 'Correct the syntax.',
  examples: () => patchedWith((value) => `machine: {certSANs: ${value}}`, '[a.example', '[a.example]'),
  check: onLoadFault('syntax'),
});
