import type { Rule } from '../../src/core/rule.ts';
import { patchedWith } from './examples.ts';
import { loadFaults, TALOS_REFUSES } from './verdicts.ts';

export const syntax: Rule = {
  id: 'talos-config/syntax',
  severity: 'error',
  summary: 'A machine config or patch is not valid YAML.',
  why: 'Talos reads the whole stream or none of it.',
  source: 'siderolabs/talos pkg/machinery/config/configloader/internal/decoder/decoder.go',
  effect: TALOS_REFUSES,
  help: 'Correct the syntax.',
  examples: patchedWith((value) => `machine: {certSANs: ${value}}`, '[a.example', '[a.example]'),
  check: loadFaults('syntax'),
};
