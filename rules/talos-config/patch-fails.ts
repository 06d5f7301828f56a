import type { Rule } from '../../src/core/rule.ts';
import { patchedWith } from './examples.ts';
import { loadFaults, PATCH_IS_REFUSED } from './verdicts.ts';

export const patchFails: Rule = {
  id: 'talos-config/patch-fails',
  severity: 'error',
  summary: 'A patch does not apply to its config.',
  why: 'A JSON patch creates no parents and removes only what exists. A strategic patch deletes only what exists, and merges only values of one type.',
  source: 'siderolabs/talos pkg/machinery/config/configpatcher/',
  effect: PATCH_IS_REFUSED,
  help: 'Make the patch fit the config, or remove that part of it.',
  examples: patchedWith((value) => `- {op: add, path: ${value}, value: {}}`, '/machine/time/servers', '/machine/time'),
  check: loadFaults('patch-fails'),
};
