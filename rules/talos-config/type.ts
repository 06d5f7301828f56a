import { defineRule } from '../../src/rule-api/index.ts';
import { onLoadFault, patchedWith, TALOS_REFUSES } from '../../src/rule-api/talos.ts';

export const wrongType = defineRule({
  id: 'talos-config/type',
  severity: 'error',
  summary: 'A value cannot be read as the type of its key.',
  why: 'Talos decodes a config into Go types. Any scalar passes as a string, but a quoted "true" is no boolean and a bare number is no duration.',
  source: 'siderolabs/talos pkg/machinery/config/types/',
  effect: TALOS_REFUSES,
  help: 'Write the value in the form that the key takes.',
  examples: () => patchedWith((value) => `cluster: {allowSchedulingOnControlPlanes: ${value}}`, '"true"', 'true'),
  check: onLoadFault('type'),
});
