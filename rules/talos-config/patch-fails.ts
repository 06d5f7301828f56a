import { defineRule } from '../../src/rule-api/index.ts';
import { onLoadFault, PATCH_IS_REFUSED, patchedWith } from '../../src/rule-api/talos.ts';

export const patchFails = defineRule({
  id: 'talos-config/patch-fails',
  severity: 'error',
  summary: 'A patch does not apply to its config.',
  why: 'A JSON patch creates no parents and removes only what exists. A strategic patch deletes only what exists, and merges only values of one type.',
  source: 'siderolabs/talos pkg/machinery/config/configpatcher/',
  effect: PATCH_IS_REFUSED,
  help: 'Make the patch fit the config, or remove that part of it.',
  examples: () =>
    patchedWith((value) => `- {op: add, path: ${value}, value: {}}`, '/machine/time/servers', '/machine/time'),
  check: onLoadFault('patch-fails'),
});
