import { join } from 'node:path';
import { installerRefuses } from '../../src/rule-api/effects.ts';
import { namespace, withExtra } from '../../src/rule-api/examples.ts';
import { defineRule, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf } from '../../src/rule-api/values.ts';
import { isTakenByInstaller } from '../../src/rule-api/views.ts';

export const folderNamedAsManifest = defineRule({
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
      const message = 'This is a folder, but its name makes the installer read it as a file.';
      fieldAt(report, firstLineOf({ path: join(root, name), text: '', encoding: 'utf-8' })).report(message);
    }
  }),
});
