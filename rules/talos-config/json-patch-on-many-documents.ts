import type { Rule } from '../../src/core/rule.ts';
import { CONTROL_PLANE, document, patched } from './examples.ts';
import { loadFaults, PATCH_IS_REFUSED } from './verdicts.ts';

const WITH_HOSTNAME = `${CONTROL_PLANE}---\n${document('HostnameConfig', 'auto: stable')}\n`;

export const jsonPatchOnManyDocuments: Rule = {
  id: 'talos-config/json-patch-on-many-documents',
  severity: 'error',
  summary: 'A JSON patch is applied to a config of more than one document.',
  why: 'Talos applies JSON 6902 only to a single document. Every config generated for 1.12 or later has a second one, and a final --- counts too.',
  source: 'siderolabs/talos pkg/machinery/config/configpatcher/json6902.go',
  effect: PATCH_IS_REFUSED,
  help: 'Write it as a strategic merge patch. In Cluster API and Sidero objects, move it from configPatches to strategicPatches.',
  examples: {
    failing: patched('- {op: add, path: /debug, value: true}', WITH_HOSTNAME),
    passing: patched('debug: true', WITH_HOSTNAME),
  },
  check: loadFaults('json-patch-on-many-documents'),
};
