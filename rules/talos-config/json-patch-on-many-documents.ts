import { defineRule } from '../../src/rule-api/index.ts';
import { CONTROL_PLANE, document, onLoadFault, PATCH_IS_REFUSED, patched } from '../../src/rule-api/talos.ts';

const WITH_HOSTNAME = `${CONTROL_PLANE}---\n${document('HostnameConfig', 'auto: stable')}\n`;

export const jsonPatchOnManyDocuments = defineRule({
  id: 'talos-config/json-patch-on-many-documents',
  severity: 'error',
  summary: 'A JSON patch is applied to a config of more than one document.',
  why: 'Talos applies JSON 6902 only to a single document. Every config generated for 1.12 or later has a second one, and a final --- counts too.',
  source: 'siderolabs/talos pkg/machinery/config/configpatcher/json6902.go',
  effect: PATCH_IS_REFUSED,
  help: 'Write it as a strategic merge patch. In Cluster API and Sidero objects, move it from configPatches to strategicPatches.',
  examples: () => ({
    failing: patched('- {op: add, path: /debug, value: true}', WITH_HOSTNAME),
    passing: patched('debug: true', WITH_HOSTNAME),
  }),
  check: onLoadFault('json-patch-on-many-documents'),
});
