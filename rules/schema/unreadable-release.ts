import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, fieldAt, onCluster, quote } from '../../src/rule-api/index.ts';
import { titleOf } from '../../src/rule-api/values.ts';

const onChannel = (channel: string): Example => ({
  files: {
    'version.yaml': manifest(
      'config.openshift.io/v1',
      'ClusterVersion',
      `spec: {clusterID: 3f0e6c1a-9d52-4b7e-8a41-5c2d7e90b6f3, channel: ${channel}}`,
      'version',
    ),
  },
});

export const unreadableRelease = defineRule({
  id: 'schema/unreadable-release',
  severity: 'note',
  summary: 'The files name their release in a form that cannot be read, so the default one was used.',
  why: 'What the installer and the server take differs from one release to the next.',
  source: 'preflint',
  help: 'Name the release with --release, or in preflint.yaml.',
  examples: () => ({ failing: onChannel('stable-next'), passing: onChannel('stable-4.20') }),
  dependsOn: 'files',
  check: onCluster(
    ['ConfigMap', 'ClusterVersion.config.openshift.io'],
    ({ target: { from, evidence }, release }, report) => {
      if (from !== 'default' || !evidence) return;
      const field = fieldAt(report, evidence.at, ...evidence.path);
      field.refuse(
        `is ${quote(field.value)}, which names no release, so the files were checked as ${titleOf(release)}`,
      );
    },
  ),
});
