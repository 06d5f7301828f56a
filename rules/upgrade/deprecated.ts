import { manifest } from '../../src/rule-api/examples.ts';
import { defineRule, type Example, type Field, onCluster } from '../../src/rule-api/index.ts';
import { type Release, releasesAfter, titleOf } from '../../src/rule-api/values.ts';
import { versionsOnTheWayOut } from '../../src/rule-api/views.ts';
import { deprecationsByStage, stageOf } from './support/deprecations.ts';

function announce(field: Field, subject: string, help: string, removal: Release | undefined): void {
  const message = `${subject} is deprecated${removal ? `, and ${titleOf(removal)} removes it` : ''}.`;
  field.report(message, { help, severity: removal ? 'warning' : 'note' });
}

const flowSchema = (version: string): Example => ({
  files: {
    'manifest.yaml': manifest(
      `flowcontrol.apiserver.k8s.io/${version}`,
      'FlowSchema',
      'spec: {priorityLevelConfiguration: {name: global-default}}',
    ),
  },
  options: { release: '4.17' },
});

export const deprecated = defineRule({
  id: 'upgrade/deprecated',
  severity: 'warning',
  summary: 'An API version, a kind or a field is deprecated in the target.',
  why: 'It still works. It is a warning where a known later release removes it, and else a note.',
  source: "kubernetes/api */zz_generated.prerelease-lifecycle.go; Kubernetes' and OpenShift's release notes",
  effect: { outcome: 'silent', consequence: 'it works until the cluster is upgraded to a release that lacks it.' },
  help: 'Move to its replacement before you upgrade.',
  examples: () => ({ failing: flowSchema('v1beta3'), passing: flowSchema('v1') }),
  looksAhead: true,
  check: onCluster('objects', (cluster) => {
    for (const { resource, removal, instead } of versionsOnTheWayOut(cluster)) {
      const help = instead ? `Use ${instead}.` : 'No version takes its place: remove the object before you upgrade.';
      announce(resource.get('apiVersion'), `${resource.kind} in ${resource.apiVersion}`, help, removal);
    }
    for (const entry of deprecationsByStage(cluster.release).get('deprecated') ?? [])
      for (const { field, subject } of entry.find(cluster)) {
        const removal = releasesAfter(cluster.release).find((later) => stageOf(entry, later) === 'removed');
        announce(field, subject, `Use ${entry.instead}.`, removal);
      }
  }),
});
