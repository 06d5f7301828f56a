import type { Rule } from '../../src/core/rule.ts';
import { patchedWith } from './examples.ts';
import { loadFaults, TALOS_REFUSES } from './verdicts.ts';

export const repeatedKey: Rule = {
  id: 'talos-config/repeated-key',
  severity: 'error',
  summary: 'A map of a machine config has the same key twice.',
  why: 'Talos refuses what Kubernetes would settle in favour of the later value.',
  source: 'siderolabs/talos pkg/machinery/config/configloader/internal/decoder/decoder.go',
  effect: TALOS_REFUSES,
  help: 'Merge the two, or remove one.',
  examples: patchedWith((value) => `machine: {env: {A: one, ${value}: two}}`, 'A', 'B'),
  check: loadFaults('repeated-key'),
};
