import { defineRule } from '../../src/rule-api/index.ts';
import { document, onLoadFault, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

export const repeatedDocument = defineRule({
  id: 'talos-config/repeated-document',
  severity: 'error',
  summary: 'Two documents describe the same thing.',
  why: 'A kind and a name identify a document. The kinds of link share their names, as do those of virtual IP and those of volume.',
  source: 'siderolabs/talos pkg/machinery/config/container/container.go',
  effect: TALOS_REFUSES,
  help: 'Merge the two, or rename one.',
  examples: () =>
    patchedWith(
      (name) => `${document('LinkConfig', 'name: eth0')}\n---\n${document('BridgeConfig', `name: ${name}`)}`,
      'eth0',
      'br0',
    ),
  check: onLoadFault('repeated-document'),
});
