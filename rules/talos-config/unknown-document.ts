import { defineRule } from '../../src/rule-api/index.ts';
import { document, onLoadFault, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

export const unknownDocument = defineRule({
  id: 'talos-config/unknown-document',
  severity: 'error',
  summary: 'A document is of no kind that this release of Talos knows.',
  why: 'The main document is told by its machine or cluster key. Every other needs apiVersion v1alpha1 and a registered kind.',
  source: 'siderolabs/talos pkg/machinery/config/configloader/internal/decoder/decoder.go',
  effect: TALOS_REFUSES,
  help: 'Correct the document, or remove it.',
  examples: () => patchedWith((kind) => document(kind, 'auto: stable'), 'HostConfig', 'HostnameConfig'),
  check: onLoadFault('unknown-document'),
});
