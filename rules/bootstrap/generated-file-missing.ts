import { basename } from 'node:path';
import { installerRefuses, RENDER_DIES } from '../../src/rule-api/effects.ts';
import { generated } from '../../src/rule-api/examples.ts';
import { defineRule, fieldAt, onCluster } from '../../src/rule-api/index.ts';
import { firstLineOf, isIn } from '../../src/rule-api/values.ts';
import { CLUSTER_CONFIG, generatedFilesOf, nameIn } from '../../src/rule-api/views.ts';

const NIL_POINTER = installerRefuses('invalid memory address or nil pointer dereference');

export const generatedFileMissing = defineRule({
  id: 'bootstrap/generated-file-missing',
  severity: 'error',
  summary: 'A generated file that is opened by name has been removed or renamed.',
  why: 'The render steps are given these files by their paths, and the installer adds to cvo-overrides.yaml without looking whether it is there.',
  source: 'openshift/installer bootkube.sh.template, pkg/asset/ignition/bootstrap/cvoignore.go',
  effect: { ...RENDER_DIES, logLine: 'no such file or directory' },
  help: 'Restore the file under that name, or run `create manifests` again in a fresh directory.',
  examples: () => ({ failing: generated({}, {}), passing: generated({}) }),
  check: onCluster('install', (cluster, report) => {
    const anchor =
      cluster.layout === 'generated' && cluster.files.find((file) => nameIn(cluster, file) === CLUSTER_CONFIG);
    if (!anchor) return;
    const present = new Set(cluster.entries.map(({ name }) => name));
    // Without any file in openshift/, the installer restores that folder from its saved state.
    const isRestored = ![...present].some((name) => name.startsWith('openshift/'));
    for (const { name, object, openedBy, opened = {}, from } of generatedFilesOf(cluster)) {
      if (!openedBy || !isIn(cluster.release, opened) || (isRestored && name.startsWith('openshift/'))) continue;
      // Bootstrap merges the two folders before it opens anything.
      const folders = openedBy === 'bootstrap' ? ['manifests', 'openshift'] : ['manifests'];
      if (folders.some((folder) => present.has(`${folder}/${basename(name)}`))) continue;
      if (object.startsWith('Secret ') && cluster.assumptions.provided.secrets(object.slice('Secret '.length)))
        continue;
      const message = `${name} is missing, but ${openedBy === 'installer' ? 'the installer' : 'bootstrap'} opens it by that name.`;
      fieldAt(report, firstLineOf(anchor.source)).report(message, {
        severity: from !== undefined && cluster.target.from === 'default' ? 'warning' : 'error',
        effect: openedBy === 'installer' ? NIL_POINTER : undefined,
      });
    }
  }),
});
