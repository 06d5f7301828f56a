import { INSTALLER_REFUSES } from '../../src/rule-api/effects.ts';
import { manifest } from '../../src/rule-api/examples.ts';
import { type Details, defineRule, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf } from '../../src/rule-api/values.ts';

import { ENCRYPTED, isInstall, isLeftOut } from '../../src/rule-api/views.ts';

const UNTIL_UNLOCKED: Details = { severity: 'note', help: 'Run "git-crypt unlock" to have it checked.' };

export const unreadable = defineRule({
  id: 'yaml/unreadable',
  severity: 'error',
  summary: 'A file cannot be read at all.',
  why: 'A binary file, or one that may not be opened, yields no objects, and stops an installer that meets it.',
  source: 'openshift/installer pkg/asset/store/filefetcher.go',
  effect: { outcome: 'refused', consequence: 'nothing in this file is created.', duringInstall: INSTALLER_REFUSES },
  help: 'Make it a readable UTF-8 text file, or move it away.',
  examples: () => ({ failing: 'PK\x03\x04\0\0', passing: manifest('v1', 'ConfigMap', 'data: {}') }),
  check: onCluster('faulty-file', (cluster, report) => {
    for (const { source, unreadable: reason } of cluster.files.filter((file) => !isLeftOut(file))) {
      const details = reason === ENCRYPTED && !isInstall(cluster) ? UNTIL_UNLOCKED : {};
      if (reason) fieldAt(report, firstLineOf(source)).report(`The file cannot be read: ${reason}.`, details);
    }
  }),
});
