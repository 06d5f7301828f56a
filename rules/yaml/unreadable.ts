import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, firstLineOf, INSTALLER_REFUSES, onCluster, type Rule } from '../../src/rule-api/index.ts';

export const unreadable: Rule = defineRule({
  id: 'yaml/unreadable',
  severity: 'error',
  summary: 'A file cannot be read at all.',
  why: 'A binary file, or one that may not be opened, yields no objects, and stops an installer that meets it.',
  source: 'openshift/installer pkg/asset/store/filefetcher.go',
  effect: { outcome: 'refused', consequence: 'nothing in this file is created.', duringInstall: INSTALLER_REFUSES },
  help: 'Make it a readable UTF-8 text file, or move it away.',
  examples: () => ({ failing: 'PK\x03\x04\0\0', passing: manifest('v1', 'ConfigMap', 'data: {}') }),
  check: onCluster('faulty-file', ({ files }, report) => {
    for (const { source, unreadable: reason } of files) {
      if (reason) report({ at: firstLineOf(source), path: [], message: `The file cannot be read: ${reason}.` });
    }
  }),
});
