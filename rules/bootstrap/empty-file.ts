import { installerRefuses, NOTHING_LOADS } from '../../src/rule-api/effects.ts';
import { namespace, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf } from '../../src/rule-api/values.ts';
import { createdDocuments, isEmpty, travellingFiles } from '../../src/rule-api/views.ts';

export const emptyFile = defineRule({
  id: 'bootstrap/empty-file',
  severity: 'error',
  summary: 'An install manifest, or its first document, is empty.',
  why: 'Bootstrap decodes the first document of every file as an object. One empty file passes the installer; two are refused as duplicates.',
  source:
    'openshift/library-go pkg/assets/create/creater.go; openshift/installer pkg/asset/ignition/bootstrap/cvoignore.go',
  effect: { ...NOTHING_LOADS, logLine: "Object 'Kind' is missing in 'null'" },
  help: 'Remove the file.',
  examples: () => ({
    failing: withExtra('---\n# Source: demo.yaml\n'),
    passing: withExtra(`# A comment\n---\n${namespace()}`),
  }),
  check: onCluster('install', (cluster, report) => {
    const empty = travellingFiles(cluster).filter(
      ({ documents: [first] }) => first && isEmpty(first) && createdDocuments(cluster).has(first),
    );
    const effect = empty.length > 1 ? installerRefuses('multiple manifests for group') : undefined;
    for (const { source, documents } of empty) {
      const fault = documents.every(isEmpty)
        ? { message: 'This file holds no object.' }
        : {
            message: 'The first document of this file is empty, and bootstrap reads no other.',
            help: 'Remove the extra --- before the first object.',
          };
      report({ at: firstLineOf(source), path: [], effect, ...fault });
    }
  }),
});
