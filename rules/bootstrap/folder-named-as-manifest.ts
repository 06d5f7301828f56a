import { join } from 'node:path';
import { namespace, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, firstLineOf, installerRefuses, onCluster, type Rule } from '../../src/rule-api/index.ts';
import { isTakenByInstaller } from '../../src/rule-api/views.ts';

export const folderNamedAsManifest: Rule = defineRule({
  id: 'bootstrap/folder-named-as-manifest',
  severity: 'error',
  summary: 'A folder among the manifests has the name of a manifest.',
  why: 'The installer matches names alone, and then fails to read the folder as a file.',
  source: 'openshift/installer pkg/asset/store/filefetcher.go',
  effect: installerRefuses('FILE: is a directory'),
  help: 'Move its manifests up one level, and remove the folder.',
  examples: () => ({
    failing: withExtra(namespace(), 'manifests/demo.yaml/notes.md'),
    passing: withExtra(namespace()),
  }),
  check: onCluster('install', ({ root, entries, agentConfig }, report) => {
    const folder = agentConfig ? 'openshift/' : '/';
    for (const { name, type } of entries) {
      if (type !== 'directory' || !name.includes(folder) || !isTakenByInstaller(name)) continue;
      report({
        at: firstLineOf({ path: join(root, name), text: '', encoding: 'utf-8' }),
        path: [],
        message: 'This is a folder, but its name makes the installer read it as a file.',
      });
    }
  }),
});
